import { loadCorpus } from '../../corpus/load';
import type { Direction } from '../../corpus/room/directions';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import type { ExperimentCorpus } from '../../neural/experiments/run';

export async function openCorpus(source: CorpusSource): Promise<ExperimentCorpus> {
  const { corpus } = await loadCorpus(source);
  return { ...corpus, generator: generatorOf(source) };
}

/** One side of a corpus's test set, or of the model-written one, a sentence a line. */
export async function testSetFile(
  source: CorpusSource | Direction,
  side: 'source' | 'reference',
): Promise<Blob> {
  if (typeof source === 'string') {
    const { sources, references } = await (await import('./written-set')).writtenSet(source);
    return new Blob((side === 'source' ? sources! : references[0].lines).map((line) => `${line}\n`));
  }
  const { test } = await openCorpus(source);
  return new Blob(test.map((pair) => `${side === 'source' ? pair.source : pair.target}\n`));
}
