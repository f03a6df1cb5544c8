/** The current sentence, which follows the user from page to page. */
import type { Pair } from '../corpus/corpus';
import type { Script } from '../text/script';
import { chineseExamples, frenchExamples, type Example } from './examples';
import { anyPage, useLinked, type Changes } from './link';

export interface Offered {
  source: string;
  reference: string;
  /** The key of its teaching point in the catalogue. */
  point?: Example['point'];
}

/** What decides which sentences suit a neural model or a statistical system. A model's summary is one. */
export interface Reader {
  record: { example?: Pair; corpus: { name: string; generated: boolean } };
  scripts: { source: Script };
}

/** Many languages share its script, so French is known by its corpus: the shipped model's, or the Data page's download. */
export function isFrenchCorpus(name = ''): boolean {
  return /^Tatoeba French/.test(name);
}

export function readsFrench({ record }: { record: { corpus: { name?: string } } }): boolean {
  return isFrenchCorpus(record.corpus.name);
}

/** Sentences that suit a model, the one to open on first. */
export function examplesFor({ record, scripts }: Reader): Offered[] {
  const own = record.example ? [{ source: record.example.source, reference: record.example.target }] : [];
  if (readsFrench({ record })) return [...own, ...frenchExamples];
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
