/** From a derivation to the tag sequences that a fused model reads, and from those back to a tree. */
import { range } from '../../base/arrays';
import { rulesInOrder, sourceParts, type Derivation } from './derivation';

/** O: anything else. T: a word of this rule. X: under a gap. A tag's id is its index here. */
export const TAGS = ['O', 'T', 'X'] as const;
export type Tag = (typeof TAGS)[number];
/** One tag for each source word. */
export type TagRow = Tag[];

/** The number of sequences that a fused model reads. */
export const WINDOW = 5;

/** Why a step emits nothing. `stopped`: an earlier sequence had no X. */
export type Silence = 'glue' | 'adjacent-gaps' | 'stopped';

export interface TagStep {
  rule: Derivation;
  /** The source side after this rule: words by position, and open gaps by the rule that will fill them. */
  state: (number | Derivation)[];
  /** Exactly one of these two is null. */
  tags: TagRow | null;
  silence: Silence | null;
}

function isGap(part: number | Derivation | undefined): part is Derivation {
  return typeof part === 'object';
}

/** Every step of the replay. `length` counts the sentence's words; those beyond the derivation are tagged O. */
export function replay(derivation: Derivation | null, length: number): TagStep[] {
  if (!derivation) return [];
  let state: TagStep['state'] = [derivation];
  let last: TagRow | null = null;
  return rulesInOrder(derivation).map((rule): TagStep => {
    const parts = sourceParts(rule);
    state = state.toSpliced(state.indexOf(rule), 1, ...parts);
    const silent = (silence: Silence): TagStep => ({ rule, state, tags: null, silence });
    if (rule.kind === 'glue') return silent('glue');
    if (last && !last.includes('X')) return silent('stopped');
    if (state.some((part, at) => isGap(part) && isGap(state[at + 1]))) return silent('adjacent-gaps');

    const tags: TagRow = range(length).map(() => 'O');
    for (const part of parts) if (!isGap(part)) tags[part] = 'T';
    // Only the first sequence shows the other open gaps, so the later ones follow the leftmost branch.
    for (const gap of (last ? parts : state).filter(isGap)) tags.fill('X', gap.start, gap.end);
    last = tags;
    return { rule, state, tags, silence: null };
  });
}

export function tagRows(derivation: Derivation | null, length: number): TagRow[] {
  return replay(derivation, length).flatMap(({ tags }) => (tags ? [tags] : []));
}

export interface TagWindow {
  /** The index of the first sequence kept. */
  first: number;
  /** [WINDOW × words]: the middle sequences, then all-O padding. */
  rows: TagRow[];
  /** [WINDOW]: false for padding. */
  mask: boolean[];
}

export function tagWindow(rows: readonly TagRow[], length: number): TagWindow {
  const first = Math.max(0, Math.floor((rows.length - WINDOW) / 2));
  return {
    first,
    rows: range(WINDOW).map((slot) => rows[first + slot] ?? range(length).map(() => 'O')),
    mask: range(WINDOW).map((slot) => first + slot < rows.length),
  };
}

/** A number is a leaf: the position of a word. */
export interface RestoredNode {
  label: 'root' | 'T' | 'X';
  start: number;
  end: number;
  children: (number | RestoredNode)[];
}

/** What the tags alone tell of the derivation: each sequence grows the leftmost X of the one before. */
export function restoreTree(rows: readonly TagRow[], length: number): RestoredNode {
  const grow = (label: RestoredNode['label'], start: number, end: number, level: number): RestoredNode => {
    const row = rows.at(level);
    if (!row) return { label, start, end, children: range(end - start).map((at) => start + at) };
    const children: RestoredNode['children'] = [];
    let growing = true;
    for (let from = start, to = from + 1; from < end; from = to++) {
      const tag = row[from];
      while (tag !== 'O' && to < end && row[to] === tag) to++;
      children.push(
        tag === 'O' ? from : grow(tag, from, to, tag === 'X' && growing ? level + 1 : rows.length),
      );
      if (tag === 'X') growing = false;
    }
    return { label, start, end, children };
  };
  return grow('root', 0, length, 0);
}
