/** Where a corpus comes from. Pages hold this and a summary; each worker loads the sentences itself. */
import type { Script } from '../text/script';
import type { Pair } from './corpus';
import type { GeneratedName } from './generated/names';
import type { CorpusOptions } from './options';
import type { PairsRead } from './read-pairs';

export interface OwnFiles {
  kind: 'files';
  /** Its id in the browser's library, once it is there. */
  id?: string;
  name: string;
  files: File[];
  /** Whether the second column, or file, is the source. */
  swapped: boolean;
  options?: CorpusOptions;
}

export type CorpusSource = { kind: 'generated'; name: GeneratedName } | OwnFiles;

export interface CorpusSummary {
  name: string;
  sizes: Record<'train' | 'dev' | 'test', number>;
  scripts: Record<'source' | 'target', Script>;
  /** How many lines of the files held no pair, and the first few of them. */
  skippedCount: number;
  skipped: PairsRead['skipped'];
  /** Held-out pairs, short enough to draw. The first is the best to show. */
  examples: Pair[];
}

/** Which of the app's generated corpora it is, if any. */
export function generatorOf(source: CorpusSource): GeneratedName | undefined {
  return source.kind === 'generated' ? source.name : undefined;
}

/** The same for two sources that differ at most in their length filter. */
export function readingKey(source: CorpusSource): string {
  if (source.kind === 'generated') return source.name;
  return JSON.stringify([source.id, source.name, source.swapped, { ...source.options, lengths: undefined }]);
}
