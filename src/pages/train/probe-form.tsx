import { useMemo, useState, type ReactNode } from 'react';
import type { Pair } from '../../corpus/corpus';
import { messages } from '../../messages';
import { isSame, useResult } from '../../state/job';
import { useLinked } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { watch } from './drive';
import { useRun } from './run';

/** The pair to watch: the link's, once the model has read it, and otherwise the run's own. */
export function ProbeForm({ watched, disabled }: { watched: Pair; disabled: boolean }): ReactNode {
  const text = messages.train.probe;
  const examples = useRun((run) => run.corpus?.examples) ?? [];
  const [source, target] = [useLinked(trainLink, 'probe'), useLinked(trainLink, 'probeTarget')];
  const linked = useMemo(() => (source === undefined ? undefined : { source, target }), [source, target]);
  const probe = linked ?? watched;
  const isDue = !disabled && !isSame(probe, watched);
  const { error } = useResult(useMemo(() => (isDue ? () => watch(probe) : undefined), [isDue, probe]));
  const [edit, setEdit] = useState<{ over: Pair; draft: Pair }>();
  const draft = edit && isSame(edit.over, probe) ? edit.draft : probe;

  const submit = (pair: Pair): void => {
    setEdit(undefined);
    trainLink.change({ probe: pair.source, probeTarget: pair.target }, 'replace');
  };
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
        <button data-repeats onClick={() => submit(draft === probe ? another : draft)}>
          {draft === probe ? text.another : text.watch}
        </button>
      </fieldset>
      <Notice error>{error}</Notice>
    </>
  );
}
