import { loadCorpus } from '../corpus/load';
import type { CorpusSource } from '../corpus/source';
import { scanPairs, type ScanReport } from '../neural/search-scan';
import type { BeamSettings } from '../search/beam';
import { openModel, type ModelHandle } from './inference/models';

const MOST_SENTENCES = 1000;

/** Held-out sentences come first, and each source once. */
export async function scan(
  model: ModelHandle,
  source: CorpusSource,
  settings: Partial<BeamSettings>,
  onProgress: (report: ScanReport) => void,
): Promise<ScanReport> {
  const [{ translator }, { corpus }] = await Promise.all([openModel(model), loadCorpus(source)]);
  const pairs = [corpus.dev, corpus.test, corpus.train].flatMap((part) => part.slice(0, MOST_SENTENCES));
  const distinct = [...new Map(pairs.map((pair) => [pair.source, pair])).values()];
  return scanPairs(translator, distinct.slice(0, MOST_SENTENCES), settings, onProgress);
}
