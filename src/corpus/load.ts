import { dominantScript } from '../text/script';
import type { Corpus, Pair } from './corpus';
import { generateCorpus } from './generated/generate';
import { defaultProbes } from './generated/names';
import { readPairs, swapSides, type PairsRead } from './read-pairs';
import type { CorpusSource, CorpusSummary } from './source';
import { splitCorpus } from './split';

const EXAMPLES = 50;
const LISTED_SKIPS = 50;
const SCRIPT_SAMPLE = 500;
/** A pair of about this many characters fills a heatmap without crowding it. */
const SHOWY_LENGTH = 45;

export interface LoadedCorpus {
  corpus: Corpus;
  summary: CorpusSummary;
}

function summarize(corpus: Corpus, skipped: PairsRead['skipped'], examples: Pair[]): LoadedCorpus {
  const { name, train, dev, test } = corpus;
  const scriptOf = (side: 'source' | 'target'): CorpusSummary['scripts']['source'] =>
    dominantScript(
      train
        .slice(0, SCRIPT_SAMPLE)
        .map((pair) => pair[side])
        .join('\n'),
    );
  const summary = {
    name,
    sizes: { train: train.length, dev: dev.length, test: test.length },
    scripts: { source: scriptOf('source'), target: scriptOf('target') },
    skippedCount: skipped.length,
    skipped: skipped.slice(0, LISTED_SKIPS),
    examples: examples.slice(0, EXAMPLES).map(({ source, target }) => ({ source, target })),
  };
  return { corpus, summary };
}

export async function loadCorpus(source: CorpusSource): Promise<LoadedCorpus> {
  if (source.kind === 'generated') {
    const corpus = generateCorpus(source.name);
    return summarize(corpus, [], [defaultProbes[source.name], ...corpus.dev]);
  }
  const files = await Promise.all(
    source.files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
  const { pairs, skipped } = readPairs(files);
  const names = files.map(({ name }) => name).join(' + ');
  const corpus = splitCorpus(names, source.swapped ? swapSides(pairs) : pairs);
  const distance = (pair: Pair): number => Math.abs(pair.source.length + pair.target.length - SHOWY_LENGTH);
  return summarize(
    corpus,
    skipped,
    corpus.dev.toSorted((a, b) => distance(a) - distance(b)),
  );
}
