/** Alignment error rate (Och and Ney 2003), for links A against sure links S and possible links P ⊇ S. */
import { InputError } from '../base/input-error';
import type { GoldLinks, Link } from '../corpus/corpus';
import { messages } from '../messages';

export type ReferenceLinks = Pick<GoldLinks, 'sure' | 'possible'>;

/** A ratio with nothing to count has no errors: precision and recall are then 100, and AER is 0. */
export interface AlignmentScore {
  /** |A| */
  proposed: number;
  /** |S| */
  sure: number;
  /** |A ∩ S| */
  sureFound: number;
  /** |A ∩ P| */
  possibleFound: number;
  /** |A ∩ P| / |A|, from 0 to 100. */
  precision: number;
  /** |A ∩ S| / |S|, from 0 to 100. */
  recall: number;
  /** 1 − (|A ∩ S| + |A ∩ P|) / (|A| + |S|), from 0 to 100. */
  aer: number;
}

/** Proposed links by what the reference says of them, and the sure links that were not proposed. */
export type JudgedLinks = Record<'sure' | 'possible' | 'wrong' | 'missed', Link[]>;

/** One number for a link, for use in sets. */
export function linkKey([source, target]: Link): number {
  return source * 2 ** 20 + target;
}

export function judgeLinks(links: readonly Link[], reference: ReferenceLinks): JudgedLinks {
  const [proposed, sure, possible] = [links, reference.sure, reference.possible].map(
    (list) => new Map(list.map((link) => [linkKey(link), link])),
  );
  const judged: JudgedLinks = { sure: [], possible: [], wrong: [], missed: [] };
  for (const [key, link] of proposed) {
    if (sure.has(key)) judged.sure.push(link);
    else judged[possible.has(key) ? 'possible' : 'wrong'].push(link);
  }
  for (const [key, link] of sure) if (!proposed.has(key)) judged.missed.push(link);
  return judged;
}

const percent = (part: number, whole: number): number => (whole === 0 ? 100 : (100 * part) / whole);

/** Counts are summed over the sentence pairs before any ratio is taken. */
export function scoreLinks(
  links: readonly (readonly Link[])[],
  references: readonly ReferenceLinks[],
): AlignmentScore {
  if (links.length !== references.length) {
    throw new InputError(messages.alignment.unequalCounts(links.length, references.length));
  }
  const judged = links.map((each, index) => judgeLinks(each, references[index]));
  const count = (kind: keyof JudgedLinks): number =>
    judged.reduce((total, each) => total + each[kind].length, 0);
  const sureFound = count('sure');
  const possibleFound = sureFound + count('possible');
  const proposed = possibleFound + count('wrong');
  const sure = sureFound + count('missed');
  return {
    proposed,
    sure,
    sureFound,
    possibleFound,
    precision: percent(possibleFound, proposed),
    recall: percent(sureFound, sure),
    aer: 100 - percent(sureFound + possibleFound, proposed + sure),
  };
}
