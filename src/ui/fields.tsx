/** Labelled form controls. */
import { useId, useState, type ReactNode } from 'react';
import { messages } from '../messages';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

/** `options` maps each value to its text. */
interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  options: Partial<Record<Value, string>>;
}

/** The options that come last, under a heading. */
export interface OptionGroup {
  label: string;
  has(value: string): boolean;
}

export function SelectField<Value extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
  group,
}: ChoiceProps<Value> & { group?: OptionGroup }): ReactNode {
  const id = useId();
  const [loose, grouped] = [false, true].map((inGroup) =>
    Object.entries(options)
      .filter(([option]) => Boolean(group?.has(option)) === inGroup)
      .map(([option, text]) => (
        <option key={option} value={option}>
          {text as string}
        </option>
      )),
  );
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {loose}
        {grouped.length > 0 && <optgroup label={group!.label}>{grouped}</optgroup>}
      </select>
    </div>
  );
}

/** A few choices side by side. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
}: ChoiceProps<Value>): ReactNode {
  return (
    <div className="segmented" data-control="choices" role="group" aria-label={label}>
      {Object.entries(options).map(([option, text]) => (
        <button
          key={option}
          aria-pressed={option === value}
          disabled={disabled}
          onClick={() => onChange(option as Value)}
        >
          {text as string}
        </button>
      ))}
    </div>
  );
}

export function CheckField({ label, value, onChange, disabled }: FieldProps<boolean>): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
  /** A valid value is a multiple of this. */
  step?: number | 'any';
}

/** Passes on valid numbers only. Anything else stays in the box, with what is wanted, until it loses focus. */
export function NumberField({
  label,
  value,
  onChange,
  disabled,
  min,
  max,
  step = 1,
  control,
}: NumberProps & { control?: string }): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; valid: boolean }>();
  return (
    <div className="field" data-control={control}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        {...{ min, max, step, disabled }}
        value={draft?.text ?? value}
        aria-invalid={draft?.valid === false}
        onChange={({ target }) => {
          setDraft({ text: target.value, valid: target.validity.valid });
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={() => setDraft(undefined)}
      />
      {draft?.valid === false && (
        <span className="field-problem" role="alert">
          {messages.ui.numberWanted(min, max, step)}
        </span>
      )}
    </div>
  );
}
