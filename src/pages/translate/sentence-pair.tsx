import { useMemo, type ReactNode } from 'react';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { Translation } from '../../neural/translation';
import { wordsOf, type WordSpan } from '../../text/word-spans';
import { isFocused, wordHandlers, type FocusControl, type WordFocus } from '../../state/focus';
import { useTargetGlosses, type Glosses } from '../../state/glosses';
import { usePinyin } from './pinyin';
import { splitByWords, type TokenPart } from './token-words';

interface Props {
  translation: Translation;
  glosses: Glosses;
  control: FocusControl;
  /** The side that is in Chinese, if one is. */
  chinese?: WordFocus['side'];
  pinyin: boolean;
}

interface WordsProps extends Pick<Props, 'glosses' | 'control' | 'pinyin'> {
  side: WordFocus['side'];
  words: (TokenPart & Partial<WordSpan>)[];
}

/** Each word above its pinyin, its gloss, and how seldom training met it. */
function Words({ side, words, glosses, control, pinyin }: WordsProps): ReactNode {
  const readings = usePinyin(
    useMemo(() => words.map(({ text }) => text), [words]),
    pinyin,
  );
  const hasGlossLine = side === 'target' || glosses.some(Boolean) || words.some(({ unknown }) => unknown);
  return words.map(({ text, word, unknown = false, seen }, at) => {
    const gloss = word === undefined ? undefined : glosses[word];
    return (
      <span
        key={at}
        data-unknown={unknown || undefined}
        data-seen={seen}
        {...(word !== undefined && {
          'data-lit': isFocused(control.focus, side, word) || undefined,
          ...wordHandlers(control, { side, word }),
        })}
      >
        <span className="word">{text}</span>
        {pinyin && (
          <span className="note" data-pinyin>
            {readings?.[at]}
          </span>
        )}
        {(hasGlossLine || seen === undefined) && (
          <span className={unknown ? 'note warning' : gloss?.guess ? 'note guess' : 'note'}>
            {glossLabel(unknown, gloss)}
          </span>
        )}
        {seen !== undefined && !unknown && <span className="seen">{messages.translate.seen(seen)}</span>}
      </span>
    );
  });
}

/** A Chinese output as it is spelt, cut into the model's words. */
function GlossedOutput({
  translation,
  ...props
}: Pick<Props, 'translation' | 'control' | 'pinyin'>): ReactNode {
  const { text, target } = translation;
  const words = useMemo(() => splitByWords([text], wordsOf(target))[0], [text, target]);
  const glosses = useTargetGlosses(target);
  return (
    <span className="glossed written" lang="zh-Hans" data-testid="glossed-output">
      <Words side="target" {...{ words, glosses }} {...props} />
    </span>
  );
}

/** The source, word by word with its glosses, and what the model made of it. */
export function SentencePair({ translation, glosses, control, chinese, pinyin }: Props): ReactNode {
  const words = useMemo(
    () => wordsOf(translation.source).map((span, word) => ({ ...span, word })),
    [translation],
  );
  const isGlossed = chinese === 'target' && translation.text !== '';
  return (
    <div className="sentence-pair">
      <p className="glossed" dir="auto">
        <Words side="source" {...{ words, glosses, control }} pinyin={pinyin && chinese === 'source'} />
      </p>
      <p className="translated">
        <span className="arrow" aria-hidden="true">
          →
        </span>
        <output
          className={isGlossed ? 'visually-hidden' : 'target'}
          dir="auto"
          aria-label={messages.translate.output}
          data-translation
        >
          {translation.text || messages.translate.nothing}
        </output>
        {isGlossed && <GlossedOutput {...{ translation, control, pinyin }} />}
      </p>
    </div>
  );
}
