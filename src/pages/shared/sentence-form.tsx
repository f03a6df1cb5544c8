import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { mainNames, mainOf } from '../../neural/shipped';
import { examplesOf } from '../../state/examples';
import { LineInput } from '../../ui/line-input';
import { anyPage, useLinked } from '../../state/link';
import { Menu } from '../../ui/menu';
import { examplesFor, setSentence, useSentence, type Offered, type Reader } from '../../state/sentence';
import { languageRead } from '../../state/sentence-language';
import { useBoxedFigure } from '../../state/view';
import './sentence.css';

const LANGUAGE_TAGS = { 'zh-en': 'zh-Hans', 'fr-en': 'fr', 'en-zh': 'en' };

interface Props {
  onType?(): void;
  onSubmit?(): void;
  /** Stands before the box, and is told what that holds. */
  lead?(shown: string): ReactNode;
  children?: ReactNode;
}

interface BoxProps extends Props {
  sentence?: string;
  examples: Offered[];
  lang?: string;
  beforeSubmit?(): void;
}

/** For a view that chooses its own sentence and examples. */
export function SentenceBox({
  sentence,
  examples,
  lang,
  beforeSubmit,
  onType,
  onSubmit,
  lead,
  children,
}: BoxProps): ReactNode {
  const text = messages.ui.sentence;
  const isBare = useBoxedFigure();
  const [draft, setDraft] = useState<{ over?: string; text: string }>();
  // A box that the user entered before the model's first example arrived stays theirs.
  const shown =
    draft && (draft.over === sentence || draft.over === undefined) ? draft.text : (sentence ?? '');
  const submit = (chosen: string): void => {
    setDraft(undefined);
    beforeSubmit?.();
    setSentence(chosen);
    onSubmit?.();
  };

  return (
    <div className="sentence-form sentence-row">
      {!isBare && lead?.(shown)}
      <LineInput
        data-control="sentence"
        aria-label={text.label}
        placeholder={text.placeholder}
        lang={lang}
        value={shown}
        onChange={(typed) => setDraft({ over: sentence, text: typed })}
        onFocus={() => sentence === undefined && !draft && setDraft({ text: '' })}
        onBlur={() => draft?.text === '' && draft.over === undefined && setDraft(undefined)}
        onInput={onType}
        onEnter={() => submit(shown)}
      />
      <button className="primary" onClick={() => submit(shown)}>
        {text.submit}
      </button>
      {examples.length > 0 && (
        <Menu control="examples" label={text.examples}>
          {examples.map(({ source, reference, point }) => (
            <button
              key={source}
              className="menu-item"
              aria-current={source === sentence || undefined}
              onClick={() => submit(source)}
            >
              {(lang !== 'en' && reference) || source}
              {point && <span className="note">{messages.ui.examples.points[point]}</span>}
            </button>
          ))}
        </Menu>
      )}
      {!isBare && children}
    </div>
  );
}

/** The box in which every page takes its sentence, with the examples that suit its model. */
export function SentenceForm({ summary, ...props }: Props & { summary?: Reader }): ReactNode {
  const { sentence } = useSentence(summary);
  const main = mainOf(useLinked(anyPage, 'model') ?? '') ?? mainNames[0];
  const language = summary ? languageRead(summary) : main;
  const lang = language && LANGUAGE_TAGS[language];
  return (
    <SentenceBox
      {...props}
      {...{ sentence, lang }}
      examples={summary ? examplesFor(summary) : examplesOf[main]}
    />
  );
}
