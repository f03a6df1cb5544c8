/** A pair's gold links are those drawn for it, or else those imported, or else its corpus's own. */
import { useMemo } from 'react';
import { z } from '../../base/zod';
import { create } from 'zustand';
import { skipReason } from '../../alignment/bitext';
import type { ReferenceLinks } from '../../metrics/aer';
import { corpusHandle } from '../../state/aligner';
import { corpusId } from '../../state/corpus';
import { changeLink, useParameter } from '../../state/link';
import type { WordedPair } from '../../services/align/corpora';
import type { Bench } from './bench';
import { NO_LINKS, parseParameter, readLinks, writeLinks } from './link-text';

const words = z.array(z.string().min(1));
const typedPair = z.object({
  source: z.string(),
  target: z.string(),
  sourceWords: words,
  targetWords: words,
});
/** The link's `drawn`: for each pair its corpus, its place in the listing or else its text, and its links. */
const drawnSchema = z.array(z.tuple([z.string(), z.union([z.int().nonnegative(), typedPair]), z.string()]));
type Drawn = z.infer<typeof drawnSchema>;

export interface Imported {
  name: string;
  byIndex: Map<number, ReferenceLinks>;
}

/** By corpus. They can be too many for an address. */
export const useImported = create<Record<string, Imported | undefined>>(() => ({}));

export type GoldPair = WordedPair & { reference: ReferenceLinks };

export interface Gold {
  /** The links of the pair in view. */
  current: ReferenceLinks;
  isDrawn: boolean;
  /** Every listed pair, in order, and then the typed pairs that have drawn links. */
  pairs: GoldPair[];
  damaged: boolean;
  /** Sets the links of the pair in view, or without any, takes the drawing back. */
  draw(links?: ReferenceLinks): void;
}

export const hasLinks = ({ sure, possible }: ReferenceLinks): boolean => sure.length + possible.length > 0;

export const isScorable = (pair: GoldPair): boolean => hasLinks(pair.reference) && !skipReason(pair);

export function useGold({ source, listing, pair, index }: Bench): Gold {
  const corpus = corpusId(source) ?? '';
  const parameter = useParameter('drawn') ?? '[]';
  const imported = useImported((all) => all[corpusHandle(source).id]);
  const { drawn, pairs, damaged } = useMemo(() => {
    const drawn = parseParameter(parameter, drawnSchema);
    const pairs = listing.pairs.map((listed, at): GoldPair => ({
      ...listed,
      reference: imported?.byIndex.get(at) ?? listed.reference ?? NO_LINKS,
    }));
    let damaged = !drawn;
    for (const [, which, line] of drawn?.filter(([of]) => of === corpus) ?? []) {
      const drawnOn = typeof which === 'number' ? listing.pairs[which] : which;
      const reference = drawnOn && readLinks(line, drawnOn);
      if (reference) pairs[typeof which === 'number' ? which : pairs.length] = { ...drawnOn, reference };
      else damaged = true;
    }
    return { drawn: drawn ?? [], pairs, damaged };
  }, [parameter, listing, imported, corpus]);

  const textOf = ({ source, target, sourceWords, targetWords }: WordedPair): WordedPair => ({
    source,
    target,
    sourceWords,
    targetWords,
  });
  const which = index ?? typedPair.parse(textOf(pair));
  const isSame = (other: Drawn[number][1] | WordedPair): boolean =>
    JSON.stringify(typeof other === 'number' ? other : textOf(other)) === JSON.stringify(which);
  const others = drawn.filter(([of, other]) => of !== corpus || !isSame(other));
  return {
    current:
      (index === undefined ? pairs.slice(listing.pairs.length).find(isSame) : pairs[index])?.reference ??
      NO_LINKS,
    isDrawn: others.length < drawn.length,
    pairs,
    damaged,
    draw(links) {
      const next: Drawn = links ? [...others, [corpus, which, writeLinks(links)]] : others;
      changeLink({ drawn: next.length ? JSON.stringify(next) : undefined }, 'replace');
    },
  };
}
