/** Which sentences a model has learned from, through every stage of its training. Free of TensorFlow.js. */
import type { Pair } from '../corpus/corpus';
import { fingerprintOf, joinHashes } from '../corpus/fingerprint';
import type { Fingerprint, ModelData } from './model';
import type { FingerprintedName } from './shipped';

/** The checksums of the text that shipped models with no fingerprint were trained on, by which a copy of one is known. */
const SHIPPED_TEXTS = new Map<number, FingerprintedName>([
  [1719301433, 'zh-en-released'],
  [2477487212, 'zh-en-released'],
  [3286089210, 'fr-en-released'],
]);

type Trained = Pick<ModelData, 'fingerprint' | 'record'>;

/** A file from before fingerprints has none, unless it is a shipped model's, which lies beside it. */
export function fingerprintOfModel({ fingerprint, record: { corpus, origins = [] } }: Trained): Fingerprint {
  if (fingerprint) return fingerprint;
  const shipped = SHIPPED_TEXTS.get(corpus.checksum);
  const complete = shipped !== undefined && origins.every((origin) => origin.corpus === corpus.name);
  return { hashes: new Int32Array(), shipped, complete };
}

/** For a run on `train` that starts afresh, or from another model. */
export async function fingerprintOfRun(train: readonly Pair[], from?: Trained): Promise<Fingerprint> {
  const own = await fingerprintOf(train);
  if (!from) return { hashes: own, complete: true };
  const earlier = fingerprintOfModel(from);
  return { ...earlier, hashes: joinHashes(earlier.hashes, own) };
}
