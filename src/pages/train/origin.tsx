/** The model that a run starts from, in place of random weights. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { SelectField } from '../../ui/fields';
import { changeLink, useParameter } from '../../state/link';
import { useModels } from '../../state/models';
import { Notice } from '../../ui/notice';
import type { ModelHandle } from '../../services/inference/models';
import { useRun } from './run';

const RANDOM = '';
/** Below this coverage the model is probably for other languages. */
const POOR_COVERAGE = 0.7;

/** The model that the link names. `missing` says that this browser has no such model. */
export function useOrigin(): { from?: ModelHandle; missing: boolean } {
  const id = useParameter('from');
  const from = useModels(({ models }) => models.find((model) => model.id === id));
  return { from, missing: id !== undefined && !from };
}

export function OriginSelect({ locked }: { locked: boolean }): ReactNode {
  const text = messages.train.further;
  const models = useModels((state) => state.models);
  const { from } = useOrigin();
  // A run under way names its origin itself, since that model may have been deleted.
  const recorded = useRun((run) => run.prepared?.model.record.origins?.[0].model);
  const options = locked
    ? { [RANDOM]: recorded ?? text.random }
    : {
        [RANDOM]: text.random,
        ...Object.fromEntries(models.map(({ id, name }) => [id, messages.ui.storedName(name)])),
      };
  return (
    <SelectField<string>
      label={text.from}
      value={(!locked && from?.id) || RANDOM}
      options={options}
      onChange={(id) => changeLink({ from: id || undefined })}
    />
  );
}

export function OriginNote(): ReactNode {
  const text = messages.train.further;
  const { missing } = useOrigin();
  const record = useRun((run) => run.prepared?.model.record);
  const coverage = record?.corpus.coverage;
  if (!record?.origins || !coverage) return <Notice error>{missing && text.missing}</Notice>;
  return (
    <Notice>
      <span data-testid="coverage" data-source={coverage.source} data-target={coverage.target}>
        {messages.neural.coverage(record.origins[0].model, coverage)}{' '}
        {Math.min(coverage.source, coverage.target) < POOR_COVERAGE && text.poorCoverage}
      </span>
    </Notice>
  );
}
