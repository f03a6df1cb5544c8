import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { bleuLink, MAX_CANDIDATES, MAX_REFERENCES } from '../../state/links/bleu';
import type { Texts } from './link-texts';

interface RowProps {
  name: string;
  hint: string;
  value: string;
  onChange(text: string): void;
  /** Absent for the only one of its kind. */
  onRemove?(): void;
  /** What stands before the box. */
  children: ReactNode;
}

function TextRow({ name, hint, value, onChange, onRemove, children }: RowProps): ReactNode {
  return (
    <div className="bleu-text" data-control="row">
      {children}
      <input
        type="text"
        dir="auto"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-label={name}
        placeholder={hint}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {onRemove && (
        <button
          className="quiet icon-only"
          aria-label={messages.bleu.texts.remove(name)}
          onClick={(event) => changeRows(event, onRemove)}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

/** Adds or removes a row, and puts the caret in the last box: the button itself may be gone. */
function changeRows({ currentTarget }: MouseEvent, change: () => void): void {
  const rows = currentTarget.closest('fieldset')!;
  flushSync(change);
  [...rows.querySelectorAll<HTMLInputElement>('input[type="text"]')].at(-1)!.focus();
}

function AddButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button className="quiet bleu-add" onClick={(event) => changeRows(event, onClick)}>
      <Icon name="plus" />
      {label}
    </button>
  );
}

export function TextsForm({ texts, onChange }: { texts: Texts; onChange(texts: Texts): void }): ReactNode {
  const text = messages.bleu.texts;
  const { candidates, references, off } = texts;
  const set = (changes: Partial<Texts>): void => onChange({ ...texts, ...changes });
  const toggle = (number: number, on: boolean): void => {
    const next = on ? off.filter((other) => other !== number) : [...off, number];
    bleuLink.change({ off: next }, 'replace');
  };
  const removeReference = (number: number): void =>
    set({
      references: references.toSpliced(number - 1, 1),
      off: off.filter((other) => other !== number).map((other) => (other > number ? other - 1 : other)),
    });

  return (
    <div className="columns bleu-texts">
      <fieldset className="target" aria-label={text.candidates} data-control="candidates">
        {candidates.map((candidate, index) => (
          <TextRow
            key={index}
            name={text.candidate(index, candidates.length)}
            hint={text.candidateHint}
            value={candidate}
            onChange={(typed) => set({ candidates: candidates.with(index, typed) })}
            onRemove={
              candidates.length > 1 ? () => set({ candidates: candidates.toSpliced(index, 1) }) : undefined
            }
          >
            <span className="note">{text.candidate(index, candidates.length)}</span>
          </TextRow>
        ))}
        {candidates.length < MAX_CANDIDATES && (
          <AddButton
            label={text.addCandidate}
            onClick={() => set({ candidates: [...candidates, candidates[0]] })}
          />
        )}
      </fieldset>
      <fieldset aria-label={text.references} data-control="references">
        {references.map((reference, index) => (
          <TextRow
            key={index}
            name={text.reference(index + 1)}
            hint={text.referenceHint}
            value={reference}
            onChange={(typed) => set({ references: references.with(index, typed) })}
            onRemove={references.length > 1 ? () => removeReference(index + 1) : undefined}
          >
            <label className="check note">
              <input
                type="checkbox"
                aria-label={text.useReference(index + 1)}
                checked={!off.includes(index + 1)}
                onChange={({ target }) => toggle(index + 1, target.checked)}
              />
              {text.reference(index + 1)}
            </label>
          </TextRow>
        ))}
        {references.length < MAX_REFERENCES && (
          <AddButton label={text.addReference} onClick={() => set({ references: [...references, ''] })} />
        )}
      </fieldset>
    </div>
  );
}
