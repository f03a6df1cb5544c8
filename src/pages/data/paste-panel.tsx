import { useId, useState, type ReactNode } from 'react';
import { english, messages } from '../../messages';
import { Panel } from '../../ui/panel';

/** Pasted text becomes a file, or two, and goes the way of any other. */
export function PastePanel({
  onFiles,
  onClose,
}: {
  onFiles(files: File[]): void;
  onClose(): void;
}): ReactNode {
  const text = messages.data.paste;
  const id = useId();
  const [texts, setTexts] = useState(['', '']);
  const files = (): File[] =>
    texts[1].trim()
      ? texts.map((content, index) => new File([content], english.data.paste.sideNames[index]))
      : [new File([texts[0]], english.data.paste.fileName)];
  return (
    <Panel title={text.title}>
      <p className="note">{text.hint}</p>
      <div className="columns">
        {text.boxes.map((label, index) => (
          <div key={label} className="field">
            <label htmlFor={id + index}>{label}</label>
            <textarea
              id={id + index}
              rows={12}
              dir="auto"
              spellCheck={false}
              autoFocus={index === 0}
              value={texts[index]}
              onChange={({ target }) => setTexts(texts.with(index, target.value))}
            />
          </div>
        ))}
      </div>
      <div className="row">
        <button className="primary" disabled={!texts[0].trim()} onClick={() => onFiles(files())}>
          {text.preview}
        </button>
        <button onClick={onClose}>{messages.ui.cancel}</button>
      </div>
    </Panel>
  );
}
