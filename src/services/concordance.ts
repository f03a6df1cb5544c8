/** Looks phrases up in one corpus's training pairs. */
import { checksumOf } from '../corpus/checksum';
import type { Corpus } from '../corpus/corpus';
import { loadCorpus } from '../corpus/load';
import { findPhrase, type Concordance, type Phrase } from '../neural/inspect/concordance';
import type { CorpusHandle } from './align/corpora';
import { latest } from './latest';

export interface Found extends Concordance {
  name: string;
  pairs: number;
  /** To compare with the one in a model's training record. */
  checksum: number;
}

const held = latest<{ corpus: Corpus; checksum: number }>();

export async function find({ id, source }: CorpusHandle, phrase: Phrase, limit: number): Promise<Found> {
  const { corpus, checksum } = await held(id, async () => {
    const { corpus } = await loadCorpus(source);
    return { corpus, checksum: checksumOf(corpus.train) };
  });
  const found = await findPhrase(corpus.train, phrase, limit);
  return { ...found, name: corpus.name, pairs: corpus.train.length, checksum };
}
