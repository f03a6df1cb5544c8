/** The page's door to aligners: the built-in one, those in the library, and those trained on the spot. */
import type { TrainedOn } from '../alignment/aligner';
import { MOST_ACCURATE, type AlignerSettings, type ModelName } from '../alignment/settings';
import type { CorpusSource } from '../corpus/source';
import { english } from '../messages';
import { intoEnglish, mainNames, type IntoEnglish } from '../neural/shipped';
import type { AlignApi } from '../workers/align.worker';
import type { AlignerHandle } from '../services/align/aligners';
import type { CorpusHandle } from '../services/align/corpora';
import { Connection } from '../workers/connect';
import type { Listed } from './bundled';
import { saveItem } from './library';

/** Enough of a generated corpus to learn it in a second or two. */
export const QUICK_PAIRS = 1000;
/** A built-in aligner has its main model's name. This is the default one. */
const SHIPPED_ALIGNER = 'zh-en';

/** What the library keeps beside an aligner's file, so that one can be chosen without being read. */
export interface AlignerDetails {
  model?: ModelName;
  trainedOn?: TrainedOn;
}

export const detailsOf = (item: Listed): AlignerDetails => (item.details ?? {}) as AlignerDetails;

export function connectAligners(): Connection<AlignApi> {
  return new Connection(
    () => new Worker(new URL('../workers/align.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** For short calls from any page. It is never stopped, so whatever can be cancelled has a connection of its own. */
export const quickAligners = connectAligners();

export const builtInAligners = [...mainNames, 'en-fr'] as const;
export type BuiltInAligner = (typeof builtInAligners)[number];

/** The file that a built-in aligner is read from. One from English is that file turned around. */
export const mainOfAligner = (id: string): IntoEnglish | undefined =>
  mainNames.map(intoEnglish).find((main) => id === main || id === `en-${main.slice(0, 2)}`);

export function shippedAligner(id: BuiltInAligner = SHIPPED_ALIGNER): AlignerHandle {
  const main = mainOfAligner(id);
  const file = new URL(`models/${main}.aligner`, document.baseURI).href;
  return { kind: 'file', id, name: english.align.aligner.shipped[id], file, turned: id !== main };
}

export function storedAligner({ revision, name, files }: Listed): AlignerHandle {
  return { kind: 'file', id: revision, name, file: files[0] };
}

const corpusHandles = new WeakMap<CorpusSource, CorpusHandle>();
let corpusCount = 0;

/** A source keeps its identity for as long as its sentences stay the same. */
export function corpusHandle(source: CorpusSource): CorpusHandle {
  if (!corpusHandles.has(source)) {
    // A generated corpus has the same id on every visit, and in the build's answers.
    const id = source.kind === 'generated' ? source.name : String(corpusCount++);
    corpusHandles.set(source, { id, source });
  }
  return corpusHandles.get(source)!;
}

export function alignerToTrain(
  source: CorpusSource,
  pairs: number,
  settings: AlignerSettings = MOST_ACCURATE,
): AlignerHandle {
  const corpus = corpusHandle(source);
  return { kind: 'training', id: JSON.stringify([corpus.id, pairs, settings]), corpus, pairs, settings };
}

/** Stores an aligner's file, and gives its id. */
export async function keepAligner(
  name: string,
  file: Blob,
  { model, trainedOn }: AlignerDetails,
): Promise<string> {
  const files = [new File([await file.arrayBuffer()], `${name}.aligner`)];
  return (await saveItem({ kind: 'aligner', name, files, details: { model, trainedOn } })).id;
}
