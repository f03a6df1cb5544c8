import { loadCorpus } from '../../corpus/load';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import type { ExperimentCorpus } from '../../neural/experiments/run';

export async function openCorpus(source: CorpusSource): Promise<ExperimentCorpus> {
  const { corpus } = await loadCorpus(source);
  return { ...corpus, generator: generatorOf(source) };
}

/** One side of a corpus's test set, a sentence a line. */
export async function testSetFile(source: CorpusSource, side: 'source' | 'reference'): Promise<Blob> {
  const { test } = await openCorpus(source);
  return new Blob(test.map((pair) => `${side === 'source' ? pair.source : pair.target}\n`));
}
