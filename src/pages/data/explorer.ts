/** The page's side of the worker that holds its corpus. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Side } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { useInteger } from '../../state/link';
import { Connection } from '../../workers/connect';
import type { ExploreApi } from '../../workers/explore.worker';
import type { Overview } from '../../services/data/explore';

export const VOCABULARY_SIZES = { least: 10, usual: 4000, most: 100_000 };

export const explorer = new Connection<ExploreApi>(
  () => new Worker(new URL('../../workers/explore.worker.ts', import.meta.url), { type: 'module' }),
);

/** For each side, the share of its sentences whose words have been counted. */
export const useCounted = create<Record<Side, number>>(() => ({ source: 0, target: 0 }));

export function openCorpus(source: CorpusSource): Promise<Overview> {
  useCounted.setState({ source: 0, target: 0 });
  const onProgress = proxy((side: Side, done: number) => useCounted.setState({ [side]: done }));
  return explorer.call((api) => api.open(source, onProgress));
}

export function useVocabularySize(): [number, (size: number) => void] {
  const { usual, least, most } = VOCABULARY_SIZES;
  return useInteger('size', usual, least, most);
}
