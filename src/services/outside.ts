/** Holds one file of attention from outside, and gives a page one sentence of it at a time. */
import type { Aligner } from '../alignment/aligner';
import type { SentencePair } from '../alignment/bitext';
import { sides, type Link } from '../corpus/corpus';
import type { IntoEnglish } from '../neural/shipped';
import type { Head, Survey } from '../neural/transformer/heads';
import example from '../outside/recorded/example.json';
import { fitOf, isPoor, worstKnown, type Fit } from '../outside/fit';
import { wordLinks } from '../outside/links';
import { unpack } from '../outside/packed';
import { readAttention, refuseIfLarge, type OutsideAttention } from '../outside/read';
import { kindsOf, type OutsideSentence } from '../outside/sentence';
import { liveliestHead, surveyOutside } from '../outside/survey';
import type { Typed } from '../outside/typed';
import { decodeText, unifyLineEnds } from '../text/lines';
import { dominantScript } from '../text/script';
import { alignerAt, type AlignerHandle } from './align/aligners';
import { cutTyped } from './align/corpora';
import { latest } from './latest';

/** A file with what was typed for it, a file packed in a link, or with neither the example. `id` changes with any of it. */
export interface OutsideHandle {
  id: string;
  name: string;
  file?: Blob;
  typed?: Typed;
  packed?: string;
}

export interface Aligners {
  /** Used whether or not it fits. */
  chosen?: AlignerHandle;
  shipped: Record<IntoEnglish, AlignerHandle>;
  stored: AlignerHandle[];
}

/** `aligner` is a handle's id. For `unfit` it is the one that came closest. */
export type Linking =
  | { state: 'linked'; aligner: string; fit: Fit; links: Link[][] }
  | { state: 'unfit'; aligner: string; fit: Fit }
  | { state: 'noAligner' | 'noTokens' | 'noCross' }
  | { state: 'failed'; error: string };

export interface Study extends Omit<OutsideAttention, 'sentences'> {
  /** The start of each sentence. */
  labels: string[];
  survey: Survey;
  /** For each kind that the file has. */
  liveliest: Head[];
  linking: Linking;
}

const LABEL_LETTERS = 60;
/** Enough sentences to tell their languages. */
const SAMPLE = 200;

async function fileOf({ file, packed }: OutsideHandle): Promise<Blob> {
  return file ?? new Blob([packed === undefined ? JSON.stringify(example) : unpack(packed)]);
}

const held = latest<OutsideAttention>();

function open(handle: OutsideHandle): Promise<OutsideAttention> {
  return held(handle.id, async () => {
    const bytes = new Uint8Array(await (await fileOf(handle)).arrayBuffer());
    return readAttention(bytes, handle.name, handle.typed);
  });
}

/** A built-in aligner is fetched only if the scripts allow it. */
function candidates(sample: OutsideSentence[], { chosen, shipped, stored }: Aligners): AlignerHandle[] {
  if (chosen) return [chosen];
  const scripts = sides.map((side) => dominantScript(sample.map(({ texts }) => texts[side]).join(' ')));
  const builtIn = { 'han,latin': [shipped['zh-en']], 'latin,latin': [shipped['fr-en']] }[
    scripts.sort().join()
  ];
  return [...(builtIn ?? []), ...stored];
}

const cutAll = (aligner: Aligner, sentences: OutsideSentence[]): Promise<SentencePair[]> =>
  Promise.all(sentences.map(({ texts }) => cutTyped(aligner, texts)));

async function link({ sentences, numbered }: OutsideAttention, aligners: Aligners): Promise<Linking> {
  if (sentences[0].attention.cross.length === 0) return { state: 'noCross' };
  if (numbered.length > 0) return { state: 'noTokens' };
  const sample = sentences.slice(0, SAMPLE);
  let closest: (Linking & { state: 'unfit' }) | undefined;
  for (const handle of candidates(sample, aligners)) {
    const aligner = await alignerAt(handle);
    const fit = fitOf(aligner, await cutAll(aligner, sample));
    if (aligners.chosen || !isPoor(fit)) {
      const pairs = await cutAll(aligner, sentences);
      const links = sentences.map((sentence, at) => wordLinks(aligner, fit, pairs[at], sentence));
      return { state: 'linked', aligner: handle.id, fit, links };
    }
    if (!closest || worstKnown(fit) > worstKnown(closest.fit))
      closest = { state: 'unfit', aligner: handle.id, fit };
  }
  return closest ?? { state: 'noAligner' };
}

function labelOf({ texts, note }: OutsideSentence): string {
  const letters = [...[texts.source, texts.target].filter(Boolean).join(' → ')];
  return letters.length > LABEL_LETTERS
    ? `${letters.slice(0, LABEL_LETTERS).join('')}…`
    : letters.join('') || (note ?? '');
}

export const outsideApi = {
  fileOf,

  /** A file of tokens, in place of typing them. */
  async readText(file: File): Promise<string> {
    refuseIfLarge(file.size, file.name);
    return unifyLineEnds(decodeText(new Uint8Array(await file.arrayBuffer()), file.name));
  },

  /** Throws unless the typed tokens fit the file. */
  async check(handle: OutsideHandle): Promise<void> {
    await open(handle);
  },

  async study(handle: OutsideHandle, aligners: Aligners): Promise<Study> {
    const attention = await open(handle);
    const { sentences, ...facts } = attention;
    // The weights are worth seeing even if an aligner cannot be fetched.
    const linking = await link(attention, aligners).catch(({ message }: Error): Linking => ({
      state: 'failed',
      error: message,
    }));
    const survey = surveyOutside(sentences, linking.state === 'linked' ? linking.links : undefined);
    const liveliest = kindsOf(sentences[0]).map((kind) => liveliestHead(sentences[0], kind));
    return { ...facts, labels: sentences.map(labelOf), survey, liveliest, linking };
  },

  async sentence(handle: OutsideHandle, index: number): Promise<OutsideSentence> {
    return (await open(handle)).sentences[index];
  },
};
