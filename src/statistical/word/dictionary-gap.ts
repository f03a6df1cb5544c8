/** Why IBM Model 1's dictionary scores differently from the system's own: where they disagree, and what that costs. */
import type { Pair } from '../../corpus/corpus';
import { qualityBleu } from '../../metrics/quality';
import { addCount, commonest, type Counts } from '../../text/counts';
import { wordsOfPath } from './lattice';
import { dictionaryPath, wordsByTable } from './stages';
import type { WordSystem } from './translator';

/** The commonest disagreements, each of which is scored by itself. */
const TRIED = 5;

export interface Disagreement {
  source: string;
  /** As each dictionary writes it. */
  own: string;
  ibm: string;
  /** How often the test set has the word. */
  times: number;
  /** Of Model 1's dictionary with this one entry taken from the other. */
  bleu: number;
}

export interface DictionaryGap {
  /** Test BLEU of each dictionary, word for word. */
  own: number;
  ibm: number;
  /** The share of the test set's running words for which they differ. */
  differing: number;
  /** Of Model 1's dictionary with the other's entries of several words, which it cannot learn. */
  withPhrases: number;
  /** The one that moves Model 1's score furthest towards the other's, if one moves it that way. */
  weightiest?: Disagreement;
}

export function dictionaryGap(system: WordSystem, test: readonly Pair[]): DictionaryGap {
  const sentences = test.map(({ source: text }) => {
    const lattice = system.lattice(text);
    const [{ words }, byIbm] = [system.read(text), wordsByTable(system, text, 'ibm')];
    return dictionaryPath(lattice, false).map((step, at) => ({
      source: words[at],
      own: wordsOfPath(lattice, [step]),
      ibm: [byIbm[at]],
    }));
  });
  const bleuOf = (isOwn: (source: string) => boolean): number =>
    qualityBleu(
      sentences.map((entries) =>
        system.target.write(entries.flatMap(({ source, own, ibm }) => (isOwn(source) ? own : ibm))),
      ),
      test.map(({ target }) => target),
    );
  const [own, ibm] = [bleuOf(() => true), bleuOf(() => false)];

  const all = sentences.flat();
  const differing = all.filter((entry) => entry.own.join(' ') !== entry.ibm[0]);
  const times: Counts = new Map();
  for (const { source } of differing) addCount(times, source);
  const phrases = new Set(differing.filter((entry) => entry.own.length > 1).map(({ source }) => source));
  const withPhrases = bleuOf((source) => phrases.has(source));
  const gain = ({ bleu }: Disagreement): number => Math.sign(own - ibm) * (bleu - ibm);
  const [weightiest] = commonest(times)
    .slice(0, TRIED)
    .map((source): Disagreement => {
      const entry = differing.find((each) => each.source === source)!;
      const bleu = bleuOf((word) => word === source);
      return { source, own: entry.own.join(' '), ibm: entry.ibm[0], times: times.get(source)!, bleu };
    })
    .filter((each) => gain(each) > 0)
    .sort((a, b) => gain(b) - gain(a));
  return { own, ibm, withPhrases, differing: differing.length / Math.max(1, all.length), weightiest };
}
