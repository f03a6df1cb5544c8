import { useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { chineseExamples } from './examples';
import { LineInput } from './line-input';
import type { LinkChanges } from './link';
import { Menu } from './menu';
import { examplesFor, setSentence, useSentence, type Reader } from './sentence';
import './sentence.css';

interface Props {
  summary?: Reader;
  /** The page's parameters to clear along with the old sentence. */
  changes?: LinkChanges;
  onType?(): void;
  children?: ReactNode;
}

/** The box in which every page takes its sentence, with the examples. */
export function SentenceForm({ summary, changes, onType, children }: Props): ReactNode {
  const text = messages.ui.sentence;
  const { sentence } = useSentence(summary);
  const [draft, setDraft] = useState<{ over?: string; text: string }>();
  // A box that the user entered before the model's first example arrived stays theirs.
  const shown =
    draft && (draft.over === sentence || draft.over === undefined) ? draft.text : (sentence ?? '');
  const submit = (chosen: string): void => {
    setDraft(undefined);
    setSentence(chosen, changes);
  };
  const examples = summary ? examplesFor(summary) : chineseExamples;

  return (
    <div className="sentence-form">
      <LineInput
        aria-label={text.label}
        placeholder={text.placeholder}
        lang={summary?.scripts.source === 'han' ? 'zh-Hans' : undefined}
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
        <Menu label={text.examples}>
          {examples.map(({ source, reference, point }) => (
            <button
              key={source}
              className="menu-item"
              aria-current={source === sentence || undefined}
              onClick={() => submit(source)}
            >
              {reference || source}
              {point && <span className="note">{messages.ui.examples.points[point]}</span>}
            </button>
          ))}
        </Menu>
      )}
      {children}
    </div>
  );
}
