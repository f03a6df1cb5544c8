/** The word-based system that the Statistical page shows, with the corpus that tests it. */
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { checksumOf } from '../../corpus/checksum';
import type { Corpus, Pair } from '../../corpus/corpus';
import { hashSentences, holds, type SentenceHashes } from '../../corpus/fingerprint';
import { loadCorpus } from '../../corpus/load';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import { english } from '../../messages';
import { finishSystem, type SystemOf } from '../../statistical/system';
import type { SystemRecord } from '../../statistical/system-summary';
import type { SearchSettings } from '../../statistical/word/decoder';
import {
  QUICK_PAIRS,
  openWordSystem,
  trainWordSystem,
  type WordProgress,
} from '../../statistical/word/system';
import type { WordSystem } from '../../statistical/word/translator';
import type { Script } from '../../text/script';
import { latest } from '../latest';
import { readSavedSystem, type SavedSystem } from '../systems/saved';

const MOST_TESTED = 1000;
const EXAMPLES = 12;

/** Without `saved`, a system is trained on the corpus. The shipped one needs no corpus. `id` changes with either. */
export type WorkbenchHandle = { id: string } & (
  { source: CorpusSource; saved?: SavedSystem } | { source?: undefined; saved: SavedSystem }
);

export interface WorkbenchSummary {
  pairs: number;
  order: number;
  settings: SearchSettings;
  isTuned: boolean;
  isChineseToEnglish: boolean;
  record: SystemRecord;
  scripts: { source: Script };
  /** `seen` counts the test sentences left out because it learned from them. Without a fingerprint that is unknown. */
  testedOn: { name: string; pairs: number; isOwn: boolean; seen?: number };
  /** The first is the one to open on. */
  examples: Pair[];
}

export interface Workbench {
  stored: SystemOf<'word'>;
  system: WordSystem;
  test: Pair[];
  summary: WorkbenchSummary;
}

type OnProgress = (progress: WordProgress) => void;

async function unseen(pairs: Pair[], fingerprint: SentenceHashes): Promise<Pair[]> {
  const hashes = await hashSentences(pairs.map(({ source }) => source));
  return pairs.filter((_, at) => !holds(fingerprint, hashes[at]));
}

/** Tatoeba's test set is not shipped, so what must be scored here and now is scored on the model-written sentences. */
async function writtenCorpus(): Promise<{ corpus: Corpus; summary: { examples: Pair[] } }> {
  const { roomRows } = await import('../../corpus/room/room');
  const test = roomRows().map(({ zh, en }) => ({ source: zh, target: en }));
  const name = english.errors.written.names['zh-en'];
  return { corpus: { name, generated: false, train: [], dev: [], test }, summary: { examples: [] } };
}

async function open({ source, saved }: WorkbenchHandle, onProgress?: OnProgress): Promise<Workbench> {
  const { corpus, summary } = await (source ? loadCorpus(source) : writtenCorpus());
  const train = async (): Promise<SystemOf<'word'>> => {
    const generator = generatorOf(source!);
    const pairs = generator ? corpus.train.slice(0, QUICK_PAIRS) : corpus.train;
    const data = await trainWordSystem({ train: pairs, dev: corpus.dev }, {}, onProgress);
    return finishSystem({ kind: 'word', data }, { ...corpus, generator }, pairs);
  };
  const stored = saved ? ((await readSavedSystem(saved)) as SystemOf<'word'>) : await train();
  const { data, record, fingerprint } = stored;
  const system = await openWordSystem(data);
  const offered = corpus.test
    .slice(0, MOST_TESTED)
    .filter((pair) => system.source.read(pair.source).ids.length <= MAX_SENTENCE_WORDS);
  const isOwn = record.corpus.checksum === checksumOf(corpus.train);
  const test = isOwn || !fingerprint ? offered : await unseen(offered, fingerprint);
  const seen = isOwn || fingerprint ? offered.length - test.length : undefined;
  const examples = isOwn ? summary.examples.slice(0, EXAMPLES) : [];
  return {
    ...{ stored, system, test },
    summary: {
      pairs: data.pairs,
      order: data.order,
      settings: system.settings,
      isTuned: data.tuning.length > 0,
      isChineseToEnglish: data.source.script === 'han' && data.target.words.includes('the'),
      record,
      scripts: { source: data.source.script },
      testedOn: { name: corpus.name, pairs: test.length, isOwn, seen },
      examples: examples.length === 0 && record.example ? [record.example] : examples,
    },
  };
}

const held = latest<Workbench>();

export const openWorkbench = (handle: WorkbenchHandle, onProgress?: OnProgress): Promise<Workbench> =>
  held(handle.id, () => open(handle, onProgress));
