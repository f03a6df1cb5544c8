/** The word-based and the hierarchical system behind one type, for whoever only trains, keeps and runs them. */
import { MAX_SENTENCE_WORDS } from '../alignment/settings';
import { chunks } from '../base/arrays';
import { checksumOf } from '../corpus/checksum';
import type { Corpus } from '../corpus/corpus';
import { fingerprintOf, type SentenceHashes } from '../corpus/fingerprint';
import { openHiero, type HieroData } from './hiero/hiero';
import { trainHiero } from './hiero/system';
import type { Language } from './parallel-text';
import type { SystemKind, SystemRecord } from './system-summary';
import { openWordSystem, trainWordSystem } from './word/system';
import type { WordSystemData } from './word/translator';

type Learned = { kind: 'word'; data: WordSystemData } | { kind: 'hiero'; data: HieroData };

/** Plain data: all that its file holds. */
export type System = Learned & {
  record: SystemRecord;
  /** Of the sentences that it learned from or was tuned on. A version 1 file has none. */
  fingerprint?: SentenceHashes;
};
export type SystemOf<Kind extends SystemKind> = Extract<System, { kind: Kind }>;

export type SystemCorpus = Omit<Corpus, 'test'> & { generator?: string };

export interface SystemProgress {
  stage: 'aligning' | 'counting' | 'tuning';
  /** Of the whole training, from 0 to 1. */
  fraction: number;
}

export interface SystemOptions {
  seed?: number;
  onProgress?(progress: SystemProgress): void;
}

/** Where each of Hiero's stages begins and ends, as shares of the time. */
const HIERO_STAGES = { aligning: [0, 0.15], counting: [0.15, 0.35], tuning: [0.35, 1] };
const LINES_PER_REPORT = 20;

/** Adds the record and the fingerprint to what was learned from this corpus, or from its part `used`. */
export async function finishSystem<Given extends Learned>(
  learned: Given,
  { name, generated, generator, credit, train, dev }: SystemCorpus,
  used = train,
): Promise<Given & Omit<System, keyof Learned>> {
  const { pairs, tuning } = 'training' in learned.data ? learned.data.training : learned.data;
  const { source, target } = dev.at(0) ?? train[0];
  const record = {
    corpus: { name, generated, generator, credit, pairs, checksum: checksumOf(train) },
    devBleu: tuning.length > 0 ? Math.max(...tuning) : undefined,
    example: { source, target },
  };
  return { ...learned, record, fingerprint: await fingerprintOf([...used, ...dev]) };
}

/** The weights are tuned on `dev`, which may be empty. */
export async function trainSystem(
  kind: SystemKind,
  corpus: SystemCorpus,
  { seed = 1, onProgress }: SystemOptions = {},
): Promise<System> {
  if (kind === 'word') {
    const data = await trainWordSystem(corpus, { seed }, ({ phase, fraction }) =>
      onProgress?.({ stage: phase === 'reading' ? 'aligning' : phase, fraction }),
    );
    return finishSystem({ kind, data }, corpus);
  }
  const data = await trainHiero(corpus, { seed }, (progress) => {
    const stage = progress.stage === 'aligning' || progress.stage === 'tuning' ? progress.stage : 'counting';
    const [start, end] = HIERO_STAGES[stage];
    onProgress?.({ stage, fraction: start + progress.fraction * (end - start) });
  });
  return finishSystem({ kind, data }, corpus);
}

export interface SystemTranslator {
  source: Language;
  target: Language;
  /** Refuses a sentence that is too long. A blank line gives an empty one. */
  translate(text: string): string;
}

export function openSystem(system: System): Promise<SystemTranslator> {
  return system.kind === 'word' ? openWordSystem(system.data) : openHiero(system.data);
}

/** One output for each line. It refuses none: a very long line is translated in parts. */
export function translateLines(
  translator: SystemTranslator,
  lines: readonly string[],
  onProgress?: (share: number) => void,
): string[] {
  return lines.map((line, index) => {
    if (index % LINES_PER_REPORT === 0) onProgress?.(index / lines.length);
    const { typed } = translator.source.read(line);
    if (typed.length <= MAX_SENTENCE_WORDS) return translator.translate(line);
    // Half as long, since words that were joined by spaces may be cut anew.
    const parts = chunks(typed, MAX_SENTENCE_WORDS / 2);
    return parts.map((words) => translator.translate(words.join(' '))).join(' ');
  });
}
