/** A need is something that a text says of a model. Its pool is searched for a sentence of which that is true. */
import type { Lab } from './lab';
import type { Phrase } from './templates';

/** After a hit that is not `preferred`, this many more candidates are tried. */
const PATIENCE = 40;

export interface Need<Facts, Item extends Phrase = Phrase> {
  /** Completes “a sentence on which …”. */
  about: string;
  pool: Item[];
  /** What the text needs to know, or nothing if it would not be true of this candidate. */
  test(candidate: Item, lab: Lab): Promise<Facts | undefined | false>;
  /** What makes a better example, though no text claims it. */
  preferred?(facts: Facts, candidate: Item): boolean;
}

export type Needs<Found> = { [Name in keyof Found]: Need<Found[Name]> };

export class UnmetNeeds extends Error {}

/** Keeps the pool's own type for the predicate. */
export const need = <Facts, Item extends Phrase>(parts: Need<Facts, Item>): Need<Facts> => parts;

/** In the pool's order. A sentence that a model was trained on shows nothing. */
export async function* hitsOf<Facts>(
  { pool, test, preferred }: Need<Facts>,
  lab: Lab,
  goesOn: (place: number) => boolean = () => true,
): AsyncGenerator<{ facts: Facts; place: number; isPreferred: boolean }> {
  for (const [place, candidate] of pool.entries()) {
    if (!goesOn(place)) return;
    const facts = await test(candidate, lab);
    if (facts && !(await lab.wasTrainedOn(candidate.source)))
      yield { facts, place, isPreferred: preferred?.(facts, candidate) ?? true };
  }
}

async function search<Facts>(wanted: Need<Facts>, lab: Lab): Promise<Facts | undefined> {
  let first: { facts: Facts; place: number } | undefined;
  for await (const hit of hitsOf(wanted, lab, (place) => !first || place <= first.place + PATIENCE)) {
    if (hit.isPreferred) return hit.facts;
    first ??= hit;
  }
  return first?.facts;
}

/** The facts of every need of every file, or an error that names all the needs that are unmet. */
export async function meet(
  files: Record<string, Record<string, Need<unknown>>>,
  lab: Lab,
): Promise<Record<string, Record<string, unknown>>> {
  const found: Record<string, Record<string, unknown>> = {};
  const unmet: string[] = [];
  for (const [path, needs] of Object.entries(files))
    for (const [name, wanted] of Object.entries(needs)) {
      const facts = await search(wanted, lab);
      (found[path] ??= {})[name] = facts;
      if (!facts)
        unmet.push(`  ${name}: none of ${wanted.pool.length} is a sentence on which ${wanted.about}.`);
    }
  if (unmet.length === 0) return found;
  throw new UnmetNeeds(
    `The shipped models give no example for:\n${unmet.join('\n')}\nAdd candidates to that need's pool in scripts/examples/pools/.`,
  );
}
