/** The translators on the way from a dictionary to the noisy channel, each made of parts of one trained system. */
import { argmax } from '../../base/arrays';
import { UNKNOWN } from '../parallel-text';
import { wordsOfPath, type Lattice, type Step } from './lattice';
import type { WordSystem } from './translator';

export const METHODS = ['words', 'counts', 'ibm', 'lattice', 'language', 'channel'] as const;
export type Method = (typeof METHODS)[number];

/** Each word's likeliest candidate, in source order. Without `mayDrop`, φ is only a last resort. */
export function dictionaryPath({ columns }: Lattice, mayDrop: boolean): Step[] {
  return columns.map(({ candidates }, column) => ({
    column,
    candidate: Math.max(
      0,
      candidates.findIndex(({ words }) => mayDrop || words.length > 0),
    ),
  }));
}

/** Each word's likeliest neighbour in the pairs, by one of the two tables. */
export function wordsByTable(system: WordSystem, text: string, table: 'counts' | 'ibm'): string[] {
  const { cooccurrence, target } = system.data;
  const { rowStarts, targets } = cooccurrence;
  const { typed, ids } = system.read(text);
  const best = (id: number): number =>
    targets[rowStarts[id] + argmax(cooccurrence[table].subarray(rowStarts[id], rowStarts[id + 1]))];
  return typed.map((word, at) => (ids[at] === UNKNOWN ? word : target.words[best(ids[at])]));
}

export function translateBy(method: Method, system: WordSystem, text: string): string {
  if (method === 'counts' || method === 'ibm') return system.target.write(wordsByTable(system, text, method));
  if (method === 'language') return system.translate(text, { reach: 1, insertions: 0 });
  if (method === 'channel') return system.translate(text);
  const lattice = system.lattice(text);
  return system.target.write(wordsOfPath(lattice, dictionaryPath(lattice, method === 'lattice')));
}
