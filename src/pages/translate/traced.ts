/** What the build computed for the examples with the shipped model and aligner, so that they draw at once. */
import { parseTrace } from '../../base/trace-json';
import type { ModelSummary } from '../../neural/summary';
import type { PairReport } from '../../workers/align/reports';
import type { TypedTranslation } from '../../workers/inference/translate';
import json from './traced.json?raw';

export interface Traced {
  summary: ModelSummary;
  examples: { translation: TypedTranslation; links: Pick<PairReport, 'pair' | 'links' | 'unseen'> }[];
}

export const traced = parseTrace(json) as Traced;
