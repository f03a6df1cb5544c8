/** Looks phrases up in one corpus's training pairs. */
import { checksumOf } from '../corpus/checksum';
import type { Corpus } from '../corpus/corpus';
import { loadCorpus } from '../corpus/load';
import { findPhrase, type Concordance, type Phrase } from '../neural/inspect/concordance';
import type { CorpusHandle } from './align/corpora';

export interface Found extends Concordance {
  name: string;
  pairs: number;
  /** To compare with the one in a model's training record. */
  checksum: number;
}

let last: { id: string; corpus: Corpus; checksum: number } | undefined;

export async function find({ id, source }: CorpusHandle, phrase: Phrase, limit: number): Promise<Found> {
  if (last?.id !== id) {
    const { corpus } = await loadCorpus(source);
    last = { id, corpus, checksum: checksumOf(corpus.train) };
  }
  const { corpus, checksum } = last;
  const found = await findPhrase(corpus.train, phrase, limit);
  return { ...found, name: corpus.name, pairs: corpus.train.length, checksum };
}
