/** Finds the source spans under X, and by word links the stretch of any translation that answers each. */
import { alignPair } from '../../alignment/aligner';
import { indexBitext, skipReason } from '../../alignment/bitext';
import { MOST_ACCURATE } from '../../alignment/settings';
import { trainAligner } from '../../alignment/train';
import type { Corpus, Link } from '../../corpus/corpus';
import type { TaggedSentence } from '../../statistical/hiero/hiero';
import { tagWindow } from '../../statistical/hiero/tags';
import { readParallelText } from '../../statistical/parallel-text';
import type { Span } from './spans';

/** The words start … end − 1. */
type Stretch = [start: number, end: number];

export interface SpanFinder {
  spans: Span[];
  /** From a system's translations of the test set, its text for each span. */
  textsOf(lines: readonly string[]): string[];
}

/** The runs of X in the first sequence that a fused model reads. Every later X lies inside one of them. */
export function stretchesUnderX({ words, rows }: Pick<TaggedSentence, 'words' | 'rows'>): Stretch[] {
  const [tags] = tagWindow(rows, words.length).rows;
  return [...tags.join('').matchAll(/X+/g)].map(({ 0: run, index }) => [index, index + run.length]);
}

/** From the first to the last target word that is linked into the source's stretch. With no link it is empty. */
export function linkedText([start, end]: Stretch, links: readonly Link[], words: readonly string[]): string {
  const linked = links.filter(([source]) => source >= start && source < end).map(([, target]) => target);
  return words.slice(Math.min(...linked), Math.max(...linked) + 1).join(' ');
}

/** The aligner learns from the training pairs only, and treats references and outputs alike. */
export async function findSpans(
  { train, test }: Pick<Corpus, 'train' | 'test'>,
  tag: (source: string) => TaggedSentence,
): Promise<SpanFinder> {
  const { pairs, target } = await readParallelText(train);
  const aligner = trainAligner(indexBitext(pairs), MOST_ACCURATE);
  const answers = (sourceWords: string[], stretches: Stretch[], translation: string): string[] => {
    const pair = { sourceWords, targetWords: target.read(translation).words };
    const links = stretches.length === 0 || skipReason(pair) ? [] : alignPair(aligner, pair);
    return stretches.map((stretch) => linkedText(stretch, links, pair.targetWords));
  };

  const sentences = test.map((pair, sentence) => {
    const tagged = tag(pair.source);
    const { words } = tagged;
    const all = stretchesUnderX(tagged);
    const references = answers(words, all, pair.target);
    const spans = all.map(([start, end], at): Span => {
      const part = (from: number, to?: number): string => words.slice(from, to).join(' ');
      return { sentence, source: [part(0, start), part(start, end), part(end)], reference: references[at] };
    });
    // A span that nothing in the reference answers cannot be scored.
    const answered = (_: unknown, at: number): boolean => references[at] !== '';
    return { words, stretches: all.filter(answered), spans: spans.filter(answered) };
  });
  return {
    spans: sentences.flatMap(({ spans }) => spans),
    textsOf: (lines) => sentences.flatMap(({ words, stretches }, at) => answers(words, stretches, lines[at])),
  };
}
