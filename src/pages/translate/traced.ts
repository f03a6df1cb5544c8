/** What the build computed for the examples with the main models and their aligners, so that they draw at once. */
import { parseTrace } from '../../base/trace-json';
import type { MainName } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import { useResult, type Result } from '../../state/job';
import type { PairReport } from '../../services/align/reports';
import type { TypedTranslation } from '../../services/inference/translate';
import json from './traced.json?raw';

export interface Traced {
  summary: ModelSummary;
  examples: { translation: TypedTranslation; links: Pick<PairReport, 'pair' | 'links' | 'unseen'> }[];
}

const traced = parseTrace(json) as Traced;

const arrived = new Map([['zh-en', traced]]);

function loader(name: MainName, load: () => Promise<{ default: string }>): [string, () => Promise<Traced>] {
  const read = async (): Promise<Traced> => {
    const { default: text } = await load();
    if (!arrived.has(name)) arrived.set(name, parseTrace(text) as Traced);
    return arrived.get(name)!;
  };
  return [name, read];
}

/** These are no part of the first download. */
const loaders = new Map([
  loader('fr-en', () => import('./traced.fr-en.json?raw')),
  loader('en-zh', () => import('./traced.en-zh.json?raw')),
]);

/** A model that has no traces has no value, and is not pending. */
export function useTraced(modelId: string): Result<Traced> {
  const loaded = useResult(loaders.get(modelId));
  const value = arrived.get(modelId);
  return value ? { value, pending: false } : loaded;
}
