import { useId, type ReactNode } from 'react';
import { english, messages } from '../../messages';
import { Panel } from '../../ui/panel';
import { openDraft, previewFiles, useCorpusDraft } from '../shared/corpus-draft';

/** Pasted text becomes a file, or two, and goes the way of any other. */
export function PastePanel(): ReactNode {
  const text = messages.data.paste;
  const id = useId();
  const texts = useCorpusDraft(({ pasted }) => pasted);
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
              onChange={({ target }) => useCorpusDraft.setState({ pasted: texts.with(index, target.value) })}
            />
          </div>
        ))}
      </div>
      <div className="row">
        <button className="primary" disabled={!texts[0].trim()} onClick={() => previewFiles(files())}>
          {text.preview}
        </button>
        <button onClick={() => openDraft(undefined)}>{messages.ui.cancel}</button>
      </div>
    </Panel>
  );
}
