/** What the build computed for the examples with the main models and their aligners, so that they draw at once. */
import { parseTrace } from '../../base/trace-json';
import type { ModelSummary } from '../../neural/summary';
import { useResult, type Result } from '../../state/job';
import type { PairReport } from '../../services/align/reports';
import type { TypedTranslation } from '../../services/inference/translate';
import json from './traced.json?raw';

export interface Traced {
  summary: ModelSummary;
  examples: { translation: TypedTranslation; links: Pick<PairReport, 'pair' | 'links' | 'unseen'> }[];
}

export const traced = parseTrace(json) as Traced;

/** The French ones are no part of the first download. */
let french: Traced | undefined;
async function loadFrench(): Promise<Traced> {
  return (french ??= parseTrace((await import('./traced.fr-en.json?raw')).default) as Traced);
}

/** A model that has no traces has no value, and is not pending. */
export function useTraced(modelId: string): Result<Traced> {
  const loaded = useResult(modelId === 'fr-en' ? loadFrench : undefined);
  const value = modelId === 'zh-en' ? traced : modelId === 'fr-en' ? french : undefined;
  return value ? { value, pending: false } : loaded;
}
