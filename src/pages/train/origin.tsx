/** The model that a run starts from, in place of random weights. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { SelectField } from '../../ui/fields';
import { useDeleted, useLibrary } from '../../state/library';
import { useLinked } from '../../state/link';
import { trainingChoices, trainLink } from '../../state/links/train';
import { useModels } from '../../state/models';
import { Notice } from '../../ui/notice';
import { bundledOptions } from '../shared/bundled-group';
import { choose, unchosen } from './choices';
import { hasTrained, useRun } from './run';

const RANDOM = '';
/** Below this coverage the model is probably for other languages. */
const POOR_COVERAGE = 0.7;

export function OriginSelect({ locked }: { locked: boolean }): ReactNode {
  const text = messages.train.further;
  const models = useModels((state) => state.models);
  const from = useRun((run) => run.from);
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
      group={bundledOptions()}
      onChange={(id) => choose({ from: id || undefined, ...(id && unchosen(trainingChoices)) })}
    />
  );
}

/** Why a new run does not start from the model that the link names. */
function MissingOrigin(): ReactNode {
  const text = messages.train.further;
  const id = useLinked(trainLink, 'from');
  const deleted = useDeleted(id);
  const isRead = useLibrary((library) => library.isRead);
  const isHere = useModels(({ models }) => models.some((model) => model.id === id));
  const trained = useRun(hasTrained);
  if (id === undefined || isHere || trained || !isRead) return null;
  return deleted ? (
    <Notice>{text.deleted(messages.ui.storedName(deleted.name))}</Notice>
  ) : (
    <Notice error>{text.missing}</Notice>
  );
}

export function OriginNote(): ReactNode {
  const text = messages.train.further;
  const record = useRun((run) => run.prepared?.model.record);
  const coverage = record?.corpus.coverage;
  if (!record?.origins || !coverage) return <MissingOrigin />;
  return (
    <Notice>
      <span data-testid="coverage" data-source={coverage.source} data-target={coverage.target}>
        {messages.neural.coverage(record.origins[0].model, coverage)}{' '}
        {Math.min(coverage.source, coverage.target) < POOR_COVERAGE && text.poorCoverage}
      </span>
    </Notice>
  );
}
