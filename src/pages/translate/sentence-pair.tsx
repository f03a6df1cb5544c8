import { useMemo, type ReactNode } from 'react';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { Translation } from '../../neural/translation';
import { wordsOf } from '../../text/word-spans';
import { isFocused, wordHandlers, type FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { usePinyin } from './pinyin';

interface Props {
  translation: Translation;
  glosses: Glosses;
  control: FocusControl;
  pinyin: boolean;
}

/** The source, word by word with its glosses, and what the model made of it. */
export function SentencePair({ translation, glosses, control, pinyin }: Props): ReactNode {
  const words = useMemo(() => wordsOf(translation.source), [translation]);
  const readings = usePinyin(
    useMemo(() => words.map(({ text }) => text), [words]),
    pinyin,
  );
  return (
    <div className="sentence-pair">
      <p className="glossed" dir="auto">
        {words.map(({ text, unknown }, word) => (
          <span
            key={word}
            data-lit={isFocused(control.focus, 'source', word) || undefined}
            data-unknown={unknown || undefined}
            {...wordHandlers(control, { side: 'source', word })}
          >
            <span className="word">{text}</span>
            {pinyin && (
              <span className="note" data-pinyin>
                {readings?.[word]}
              </span>
            )}
            <span className={unknown ? 'note warning' : glosses[word]?.guess ? 'note guess' : 'note'}>
              {glossLabel(unknown, glosses[word])}
            </span>
          </span>
        ))}
      </p>
      <p className="translated">
        <span className="arrow" aria-hidden="true">
          →
        </span>
        <output className="target" dir="auto" aria-label={messages.translate.output} data-translation>
          {translation.text || messages.translate.nothing}
        </output>
      </p>
    </div>
  );
}
