/** How a Transformer's heads are named, and what was measured of each. Free of TensorFlow.js. */
import { argmax, range } from '../../base/arrays';
import { z } from '../../base/zod';
import type { Transformer } from '../settings';

export const headKinds = ['cross', 'encoder', 'decoder'] as const;
export type HeadKind = (typeof headKinds)[number];

/** Layers and heads count from 0. */
export interface Head {
  kind: HeadKind;
  layer: number;
  head: number;
}

/** One head of a layer, or without `head` the mean of them all. */
export interface HeadChoice {
  layer: number;
  head?: number;
}

/** Which attention a map shows. A matrix that came alone `isOnly`, and its layer and head are not known. */
export type Shown = HeadChoice & { kind: HeadKind; isOnly?: boolean };

export type HeadShape = Pick<Transformer, 'encoderLayers' | 'decoderLayers' | 'heads'>;

export function layersOf(shape: HeadShape, kind: HeadKind): number {
  return kind === 'encoder' ? shape.encoderLayers : shape.decoderLayers;
}

export function headsOf(shape: HeadShape, kind: HeadKind): Head[] {
  return range(layersOf(shape, kind)).flatMap((layer) =>
    range(shape.heads).map((head) => ({ kind, layer, head })),
  );
}

export const isSameHead = (one: Shown, other: Shown): boolean =>
  one.kind === other.kind && one.layer === other.layer && one.head === other.head;

/** What the names of an attention's parameters and results begin with. */
export function pathOf({ kind, layer }: Omit<Head, 'head'>): string {
  return kind === 'cross' ? `decoder.${layer}.cross.` : `${kind}.${layer}.self.`;
}

/**
 * Where a row's largest weight can be. `link` is a source token that the IBM model links to the token being written,
 * and `readLink` one that it links to the token just read. `first` stands in for `start` where a sentence has no START.
 */
export const places = ['link', 'readLink', 'previous', 'next', 'itself', 'start', 'first', 'end'] as const;
export type Place = (typeof places)[number];

const share = z.number().min(0).max(1);

export const surveySchema = z.object({
  sentences: z.int(),
  heads: z.array(
    z.object({
      kind: z.enum(headKinds),
      layer: z.int(),
      head: z.int(),
      shares: z.partialRecord(z.enum(places), share),
    }),
  ),
  /** The share of `link` for the mean over each layer of cross-attention. */
  layers: z.array(share),
});
/** For each head, the share of its rows whose largest weight is in each place, over many sentences. */
export type Survey = z.infer<typeof surveySchema>;
export type Shares = Survey['heads'][number]['shares'];

/** From a model's summary. */
export function surveyOf(
  model: Partial<Record<'record' | 'published', { heads?: Survey }>>,
): Survey | undefined {
  return (model.published ?? model.record)?.heads;
}

export function sharesOf(survey: Survey | undefined, head: Head): Shares | undefined {
  return survey?.heads.find((other) => isSameHead(other, head))?.shares;
}

const HABIT = 1 / 3;

/** A head's commonest place. It is a habit if it holds for a third of the rows. */
export function labelOf(shares: Shares): { place: Place; share: number; isHabit: boolean } {
  const place = places[argmax(places.map((each) => shares[each] ?? -1))];
  const share = shares[place] ?? 0;
  return { place, share, isHabit: share >= HABIT };
}

/** The layer of cross-attention to show unless asked: the one that agrees best with the links, or else a late one. */
export function usualLayer({ decoderLayers }: HeadShape, survey?: Survey): number {
  return survey?.layers.length === decoderLayers
    ? argmax(survey.layers)
    : decoderLayers - (decoderLayers > 2 ? 2 : 1);
}

/** The choice, with the usual layer and the mean in place of what is not chosen or not there. */
export function fitChoice(
  { layer, head }: Partial<HeadChoice>,
  { layers, heads, usual }: { layers: number; heads: number; usual: number },
): HeadChoice {
  return {
    layer: layer !== undefined && layer < layers ? layer : usual,
    head: head !== undefined && head < heads ? head : undefined,
  };
}

/** The choice, fitted to a model's cross-attention. */
export function choiceWithin(
  shape: HeadShape,
  choice: Partial<HeadChoice> = {},
  survey?: Survey,
): HeadChoice {
  const { decoderLayers: layers, heads } = shape;
  return fitChoice(choice, { layers, heads, usual: usualLayer(shape, survey) });
}

/** One head of a kind. What is not chosen goes to the head with the strongest habit, which across is following the links. */
export function headWithin(
  shape: HeadShape,
  kind: HeadKind,
  { layer, head }: Partial<HeadChoice>,
  survey?: Survey,
): Head {
  const narrow = (heads: Head[], fits: (each: Head) => boolean): Head[] =>
    heads.some(fits) ? heads.filter(fits) : heads;
  const candidates = narrow(
    narrow(headsOf(shape, kind), (each) => each.layer === layer),
    (each) => each.head === head,
  );
  const merit = (each: Head): number => {
    const shares = sharesOf(survey, each) ?? {};
    return kind === 'cross' ? (shares.link ?? 0) : labelOf(shares).share;
  };
  return candidates[argmax(candidates.map(merit))];
}
