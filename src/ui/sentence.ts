/** The current sentence, which follows the user from page to page. */
import type { ModelSummary } from '../neural/summary';
import { chineseExamples } from './examples';
import { changeLink, useParameter, type LinkChanges } from './link';

export interface Offered {
  source: string;
  reference: string;
  /** The key of its teaching point in the catalogue. */
  point?: (typeof chineseExamples)[number]['point'];
}

/** Sentences that suit a model, the one to open on first. */
export function examplesFor({ record, scripts }: ModelSummary): Offered[] {
  const own = record.example ? [{ source: record.example.source, reference: record.example.target }] : [];
  return scripts.source === 'han' && !record.corpus.generated ? [...own, ...chineseExamples] : own;
}

/** The link's sentence, or else the model's first example. Both are undefined until known. */
export function useSentence(summary: ModelSummary | undefined): { sentence?: string; reference?: string } {
  const examples = summary && examplesFor(summary);
  const sentence = useParameter('sentence') ?? (examples && (examples[0]?.source ?? ''));
  return { sentence, reference: examples?.find(({ source }) => source === sentence)?.reference || undefined };
}

/** `changes` lets a page clear its own parameters that belonged to the last sentence. */
export function setSentence(sentence: string, changes: LinkChanges = {}): void {
  changeLink({ sentence, word: undefined, ...changes });
}
