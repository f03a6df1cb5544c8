import type { Script } from '../text/script';
import { shapeOf, type ModelDescription, type TrainingRecord } from './model';
import { countParameters } from './parameters';
import { publishedShape, scriptOf, type Card, type PublishedModel } from './published/model';
import { isFused, type NetworkShape, type Settings } from './settings';

/** What a page shows about a model: everything but its weights and vocabularies. */
export interface ModelSummary {
  shape: NetworkShape;
  parameters: number;
  /** Whether it reads rule tags, and so has a grammar. */
  fused: boolean;
  scripts: Record<'source' | 'target', Script>;
  /** A model that was trained here has these two, and any other has `published`, with its chosen target first. */
  settings?: Settings;
  record?: TrainingRecord;
  published?: Card;
  /** Whether its source tokens say how seldom training met their words. */
  countsWords?: boolean;
}

export type OwnSummary = ModelSummary & { settings: Settings; record: TrainingRecord };

function outline(shape: NetworkShape, source: Script, target: Script): ModelSummary {
  return { shape, parameters: countParameters(shape), fused: isFused(shape), scripts: { source, target } };
}

export function summarizeModel(model: ModelDescription): OwnSummary;
export function summarizeModel(model: ModelDescription | PublishedModel): ModelSummary;
export function summarizeModel(model: ModelDescription | PublishedModel): ModelSummary {
  if ('published' in model) {
    const { card } = model.published;
    const shape = publishedShape(model.published);
    return { ...outline(shape, scriptOf(card.source), scriptOf(card.targets.at(0)?.code)), published: card };
  }
  const { settings, record, sourceTokenizer, targetTokenizer } = model;
  const countsWords = sourceTokenizer.words !== undefined;
  return {
    ...outline(shapeOf(model), sourceTokenizer.script, targetTokenizer.script),
    settings,
    record,
    countsWords,
  };
}
