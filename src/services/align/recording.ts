/** What an aligner believed of a few pairs after each iteration, so that its training can be replayed without the corpus. */
import { alignPair, posteriorsOf, type Aligner, type LinkMethod } from '../../alignment/aligner';
import type { SentencePair } from '../../alignment/bitext';
import type { HistoryEntry } from '../../alignment/history';
import type { Direction } from '../../alignment/settings';
import { symmetrize } from '../../alignment/symmetrize';
import type { Iteration } from '../../alignment/train';
import type { Link } from '../../corpus/corpus';
import type { PairReport } from './reports';

interface Belief {
  /** The other methods join these. */
  links: Record<'product' | Direction, Link[]>;
  posteriors: PairReport['posteriors'];
}

export interface Recording {
  credit: string;
  trainingPairs: number;
  entries: HistoryEntry[];
  /** A belief for each entry. */
  pairs: (SentencePair & { beliefs: Belief[] })[];
}

const beliefOf = (aligner: Aligner, pair: SentencePair): Belief => ({
  links: {
    product: alignPair(aligner, pair, 'product'),
    forward: alignPair(aligner, pair, 'forward'),
    reverse: alignPair(aligner, pair, 'reverse'),
  },
  posteriors: {
    forward: posteriorsOf(aligner, pair, 'forward'),
    reverse: posteriorsOf(aligner, pair, 'reverse'),
  },
});

export function record(iterations: Iteration[], pairs: SentencePair[]): Pick<Recording, 'entries' | 'pairs'> {
  return {
    entries: iterations.map(({ aligner: { model }, iteration, logLikelihood }) => ({
      ...{ model, iteration, logLikelihood },
      kept: true,
    })),
    pairs: pairs.map((pair) => ({
      ...pair,
      beliefs: iterations.map(({ aligner }) => beliefOf(aligner, pair)),
    })),
  };
}

const spell = ({ sourceWords, targetWords }: SentencePair): string =>
  JSON.stringify([sourceWords, targetWords]);

/** One report for each entry, or undefined for a pair that was not recorded. */
export function replay(
  { pairs }: Pick<Recording, 'pairs'>,
  pair: SentencePair,
  method: LinkMethod,
): Pick<PairReport, 'links' | 'posteriors'>[] | undefined {
  return pairs
    .find((other) => spell(other) === spell(pair))
    ?.beliefs.map(({ links, posteriors }) => ({
      posteriors,
      links:
        method === 'product' || method === 'forward' || method === 'reverse'
          ? links[method]
          : symmetrize(links.forward, links.reverse, method),
    }));
}
