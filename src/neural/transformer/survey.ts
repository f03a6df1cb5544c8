/** Measures what each head of a Transformer does, over many sentences. */
import { alignTrainingPair } from '../../alignment/aligner';
import { indexBitext } from '../../alignment/bitext';
import { MOST_ACCURATE } from '../../alignment/settings';
import { trainAligner } from '../../alignment/train';
import { argmax, chunks, range } from '../../base/arrays';
import type { Link } from '../../corpus/corpus';
import type { Example } from '../batch';
import type { Network } from '../network';
import type { Transformer } from '../settings';
import { headKinds, type HeadKind, type Place, type Shares, type Survey } from './heads';
import { attentionOf, meanOfHeads, type Attention } from './attention-maps';

const SURVEYED = 100;
const AT_ONCE = 25;
/** The aligner sees pairs until it has this many pairs of tokens, which takes it a few seconds. */
const ALIGNER_CELLS = 1_500_000;
/** A generated corpus has few words, whose links are soon learned. */
const ALIGNER_PAIRS_A_TYPE = 5;

export interface LinkedExample extends Example {
  /** Between positions of tokens. */
  links: Link[];
}

function evenlySpread<Item>(items: readonly Item[], count: number): Item[] {
  const taken = Math.min(items.length, Math.ceil(count));
  return range(taken).map((index) => items[Math.floor((index * items.length) / taken)]);
}

/** Some of the examples, with the links of an aligner that was trained on the model's own tokens. */
export function linkExamples(examples: readonly Example[], count = SURVEYED): LinkedExample[] {
  const cells = examples.reduce((total, { source, target }) => total + source.length * target.length, 0);
  const types = new Set(examples.flatMap(({ source }) => source)).size;
  const affordable = (examples.length * ALIGNER_CELLS) / cells;
  const seen = evenlySpread(examples, Math.max(SURVEYED, Math.min(affordable, ALIGNER_PAIRS_A_TYPE * types)));
  const asWords = (ids: number[]): string[] => ids.slice(0, -1).map(String);
  const bitext = indexBitext(
    seen.map(({ source, target }) => ({ sourceWords: asWords(source), targetWords: asWords(target) })),
  );
  const aligner = trainAligner(bitext, { ...MOST_ACCURATE, iterations: 4, refined: false });
  return evenlySpread(range(seen.length), count).map((at) => ({
    ...seen[at],
    links: alignTrainingPair(aligner, bitext.pairs[at], 'product'),
  }));
}

type Positions = Partial<Record<Place, number[]>>;

export interface SurveyedSentence {
  /** A kind that is absent has no layers. */
  attention: Attention;
  /** Between positions of tokens. */
  links: Link[];
  /** The places that are the same for every row, in the source and in what the decoder is fed. */
  marks: Record<'source' | 'fed', Positions>;
}

/** The positions that count as each place, for one row. A place with none does not count that row. */
function placesAt(kind: HeadKind, row: number, rows: number, { links, marks }: SurveyedSentence): Positions {
  const linkedTo = (target: number): number[] =>
    links.filter((link) => link[1] === target).map(([from]) => from);
  if (kind === 'cross') return { link: linkedTo(row), readLink: linkedTo(row - 1), ...marks.source };
  // The decoder's first row has only itself to look at.
  if (kind === 'decoder') return row === 0 ? {} : { previous: [row - 1], itself: [row], ...marks.fed };
  const [previous, next] = [row > 0 ? [row - 1] : [], row < rows - 1 ? [row + 1] : []];
  return { previous, next, itself: [row], ...marks.source };
}

function sharesOver(
  kind: HeadKind,
  sentences: SurveyedSentence[],
  pick: (layers: Float32Array[][][]) => Float32Array[],
): Shares {
  const counts = new Map<string, { hits: number; rows: number }>();
  for (const sentence of sentences)
    pick(sentence.attention[kind]).forEach((weights, row, { length }) => {
      const peak = argmax(weights);
      for (const [place, positions] of Object.entries(placesAt(kind, row, length, sentence))) {
        const { hits, rows } = counts.get(place) ?? { hits: 0, rows: 0 };
        if (positions.length)
          counts.set(place, { hits: hits + Number(positions.includes(peak)), rows: rows + 1 });
      }
    });
  return Object.fromEntries(
    [...counts].map(([place, { hits, rows }]) => [place, Math.round((1000 * hits) / rows) / 1000]),
  );
}

/** From the weights alone, whoever computed them. Every sentence has the same layers and heads. */
export function surveyAttention(sentences: SurveyedSentence[]): Survey {
  const [{ attention }] = sentences;
  return {
    sentences: sentences.length,
    heads: headKinds.flatMap((kind) =>
      attention[kind].flatMap((heads, layer) =>
        heads.map((_, head) => ({
          ...{ kind, layer, head },
          shares: sharesOver(kind, sentences, (layers) => layers[layer][head]),
        })),
      ),
    ),
    layers: attention.cross.map(
      (_, layer) => sharesOver('cross', sentences, (layers) => meanOfHeads(layers[layer])).link ?? 0,
    ),
  };
}

/** Under teacher forcing. */
export async function surveyHeads(
  network: Network,
  shape: Transformer,
  examples: LinkedExample[],
): Promise<Survey> {
  const sorted = examples.toSorted((a, b) => a.target.length - b.target.length);
  const seen: Attention[] = [];
  for (const some of chunks(sorted, AT_ONCE)) seen.push(...(await attentionOf(network, shape, some)));
  return surveyAttention(
    sorted.map(({ source, links }, at) => ({
      attention: seen[at],
      links,
      marks: { source: { end: [source.length - 1] }, fed: { start: [0] } },
    })),
  );
}
