/** The current sentence, which follows the user from page to page. */
import type { Pair } from '../corpus/corpus';
import { messages } from '../messages';
import type { Card } from '../neural/published/model';
import type { Script } from '../text/script';
import { chineseExamples, englishExamples, frenchExamples, germanExamples, type Example } from './examples';
import { anyPage, useLinked, type Changes } from './link';

export interface Offered {
  source: string;
  reference: string;
  /** The key of its teaching point in the catalogue. */
  point?: Example['point'];
}

interface Learned {
  name: string;
  generated: boolean;
  generator?: string;
  /** 0 where that is unknown. */
  pairs: number;
  checksum?: number;
}

/** What decides which sentences suit a neural model or a statistical system. A model's summary is one. */
export interface Reader {
  record?: {
    example?: Pair;
    corpus: Pick<Learned, 'name' | 'generated' | 'generator'>;
    origins?: { corpus: string }[];
  };
  published?: Card;
  scripts: { source: Script };
}

/** What a model learned from. A published model's file does not say. */
export function corpusOf<Corpus = Learned>({
  record,
  published,
}: {
  record?: { corpus: Corpus };
  published?: Card;
}): Corpus | Learned {
  return (
    record?.corpus ?? { name: messages.checkpoint.trainedOn(published!.name), generated: false, pairs: 0 }
  );
}

/** Many languages share its script, so French is known by its corpus: the shipped model's, or the Data page's download. */
export function isFrenchCorpus(name = ''): boolean {
  return /^Tatoeba French/.test(name);
}

export function readsFrench({
  record,
  published,
}: {
  record?: { corpus: { name?: string } };
  published?: Card;
}): boolean {
  return published ? published.source === 'fr' : isFrenchCorpus(record?.corpus.name);
}

/** As with French, by its corpus: the shipped model's, which a model that was trained further had before its own. */
export function readsEnglish({ record, published }: Pick<Reader, 'record' | 'published'>): boolean {
  if (!record) return published?.source === 'en';
  const corpora = [record.corpus.name, ...(record.origins ?? []).map(({ corpus }) => corpus)];
  return corpora.some((name) => /^Tatoeba English-Chinese/.test(name));
}

/** The language that a published model is writing. Marian names Mandarin by its script too. */
export const writtenBy = ({ targets }: Card): string | undefined =>
  targets.at(0)?.code.replace('cmn_Hans', 'zh');

/** The examples in its source language. Each has a reference only if that is in the target language. */
function publishedExamples(card: Card): Offered[] {
  const [source, target] = [card.source, writtenBy(card)];
  const withEnglish = (language?: string): Example[] | undefined =>
    language === 'zh' ? chineseExamples : language === 'fr' ? frenchExamples : undefined;
  if (source === 'en')
    return (withEnglish(target) ?? frenchExamples).map((example) => ({
      source: example.reference,
      reference: withEnglish(target) ? example.source : '',
    }));
  const examples = withEnglish(source) ?? (source === 'de' ? germanExamples : []);
  return target === 'en' ? examples : examples.map((example) => ({ ...example, reference: '' }));
}

/** Sentences that suit a model, the one to open on first. */
export function examplesFor({ record, published, scripts }: Reader): Offered[] {
  if (!record) return publishedExamples(published!);
  const own = record.example ? [{ source: record.example.source, reference: record.example.target }] : [];
  if (readsFrench({ record })) return [...own, ...frenchExamples];
  if (readsEnglish({ record })) return [...own, ...englishExamples];
  return scripts.source === 'han' && !record.corpus.generated ? [...own, ...chineseExamples] : own;
}

/** The link's sentence, or else the model's first example. Both are undefined until known. */
export function useSentence(summary: Reader | undefined): { sentence?: string; reference?: string } {
  const examples = summary && examplesFor(summary);
  const sentence = useLinked(anyPage, 'sentence') ?? (examples && (examples[0]?.source ?? ''));
  return { sentence, reference: examples?.find(({ source }) => source === sentence)?.reference || undefined };
}

export function setSentence(sentence: string): void {
  anyPage.change({ sentence, word: undefined });
}

/** The reference that the user typed for this sentence, on any page. */
export function useTypedReference(sentence: string | undefined): string | undefined {
  const [reference, owner = sentence] = [useLinked(anyPage, 'reference'), useLinked(anyPage, 'for')];
  return owner === sentence ? reference : undefined;
}

/** The changes that give a sentence a typed reference, or without one, take it back. */
export function typedReference(sentence: string, reference: string | undefined): Changes {
  return { reference, for: reference === undefined ? undefined : sentence };
}
