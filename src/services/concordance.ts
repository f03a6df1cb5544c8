/** Looks phrases up in one corpus's training pairs. */
import { checksumOf } from '../corpus/checksum';
import type { Corpus } from '../corpus/corpus';
import { loadCorpus } from '../corpus/load';
import type { CorpusSource } from '../corpus/source';
import { findPhrase, type Concordance, type Phrase } from '../neural/inspect/concordance';

export interface Found extends Concordance {
  name: string;
  pairs: number;
  /** To compare with the one in a model's training record. */
  checksum: number;
}

let loading: Promise<{ corpus: Corpus; checksum: number }> | undefined;

/** Only the first call's `source` is read: another corpus gets another worker. */
export async function find(source: CorpusSource, phrase: Phrase, limit: number): Promise<Found> {
  loading ??= loadCorpus(source).then(({ corpus }) => ({ corpus, checksum: checksumOf(corpus.train) }));
  const { corpus, checksum } = await loading;
  const found = await findPhrase(corpus.train, phrase, limit);
  return { ...found, name: corpus.name, pairs: corpus.train.length, checksum };
}
