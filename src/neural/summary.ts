import type { Script } from '../text/script';
import { shapeOf, type ModelDescription, type TrainingRecord } from './model';
import { countParameters } from './parameters';
import { isFused, type NetworkShape, type Settings } from './settings';

/** What a page shows about a model: everything but its weights and vocabularies. */
export interface ModelSummary {
  settings: Settings;
  shape: NetworkShape;
  parameters: number;
  /** Whether it reads rule tags, and so has a grammar. */
  fused: boolean;
  scripts: Record<'source' | 'target', Script>;
  record: TrainingRecord;
}

export function summarizeModel(model: ModelDescription): ModelSummary {
  const { settings, record, sourceTokenizer, targetTokenizer } = model;
  const shape = shapeOf(model);
  const scripts = { source: sourceTokenizer.script, target: targetTokenizer.script };
  return { settings, shape, parameters: countParameters(shape), fused: isFused(shape), scripts, record };
}
