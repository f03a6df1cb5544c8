import { useState, type ReactNode } from 'react';
import type { Pair } from '../../corpus/corpus';
import { messages } from '../../messages';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { Cancelled } from '../../workers/connect';
import { watch } from './actions';
import { useRun } from './run';

/** The pair to watch. */
export function ProbeForm({ probe, disabled }: { probe: Pair; disabled: boolean }): ReactNode {
  const text = messages.train.probe;
  const examples = useRun((run) => run.corpus?.examples) ?? [];
  const [edit, setEdit] = useState<{ over: Pair; draft: Pair; error?: string }>();
  const { draft = probe, error } = edit?.over === probe ? edit : {};

  const submit = (pair: Pair): void =>
    void watch(pair).catch(
      (fault: Error) =>
        fault instanceof Cancelled || setEdit({ over: probe, draft: pair, error: fault.message }),
    );
  /** The old reference would be wrong for a new source. */
  const editSource = (source: string): void => {
    const known = [probe, ...examples].find((pair) => pair.source === source);
    setEdit({
      over: probe,
      draft: { source, target: known?.target ?? (draft.target === probe.target ? '' : draft.target) },
    });
  };
  const another =
    examples[(examples.findIndex(({ source }) => source === probe.source) + 1) % examples.length];

  return (
    <>
      <fieldset className="probe-form" disabled={disabled}>
        <LineInput
          aria-label={text.source}
          placeholder={text.source}
          value={draft.source}
          onChange={editSource}
          onEnter={() => submit(draft)}
        />
        <LineInput
          aria-label={text.target}
          placeholder={text.targetHint}
          value={draft.target}
          onChange={(target) => setEdit({ over: probe, draft: { ...draft, target } })}
          onEnter={() => submit(draft)}
        />
        <button onClick={() => submit(draft === probe ? another : draft)}>
          {draft === probe ? text.another : text.watch}
        </button>
      </fieldset>
      <Notice error>{error}</Notice>
    </>
  );
}
