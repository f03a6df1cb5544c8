import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { LineInput } from '../../ui/line-input';
import { Menu } from '../../ui/menu';
import '../../ui/sentence.css';

interface Props {
  sentence: string;
  examples: readonly { source: string; target: string }[];
  onSentence(sentence: string): void;
}

/** Like `SentenceForm`, for a grammar, which has examples but is no model. */
export function SentenceBox({ sentence, examples, onSentence }: Props): ReactNode {
  const text = messages.ui.sentence;
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const shown = draft?.over === sentence || draft?.over === '' ? draft.text : sentence;
  const submit = (chosen: string): void => {
    setDraft(undefined);
    onSentence(chosen);
  };
  return (
    <div className="sentence-form">
      <LineInput
        aria-label={text.label}
        placeholder={text.placeholder}
        value={shown}
        onChange={(typed) => setDraft({ over: sentence, text: typed })}
        onEnter={() => submit(shown)}
      />
      <button className="primary" onClick={() => submit(shown)}>
        {text.submit}
      </button>
      {examples.length > 1 && (
        <Menu label={text.examples}>
          {examples.map(({ source, target }, index) => (
            <button
              key={index}
              className="menu-item"
              aria-current={source === sentence || undefined}
              onClick={() => submit(source)}
            >
              {target}
            </button>
          ))}
        </Menu>
      )}
    </div>
  );
}
