/** When a gap between two systems says more about what they were trained on than about the systems. */
import { z } from '../../base/zod';
import { sides } from '../../corpus/corpus';

export const backgroundSchema = z.object({
  /** The corpora that it was trained on, the latest first. */
  corpora: z.array(z.string()).min(1),
  /** Of the latest, or 0 if that is unknown. */
  pairs: z.int(),
  /** The same for systems of one report that learned from mostly the same sentences. */
  group: z.int(),
  /** Whether it was trained on the corpus that the test set comes from. */
  atHome: z.boolean(),
  /** How many test sentences its fingerprint holds. */
  seen: z.int(),
  /** Whether the fingerprint covers all of its training. */
  complete: z.boolean(),
  /** Set if it knows so small a share of the words on one side of the test set that they are another language. */
  foreign: z.object({ side: z.enum(sides), known: z.number() }).optional(),
});
/** What a model or a statistical system learned from, beside one test set. A file of outputs has none. */
export type Background = z.infer<typeof backgroundSchema>;

interface Entrant {
  name: string;
  background?: Background;
}

export type Unfairness =
  | ({ kind: 'language'; name: string } & NonNullable<Background['foreign']>)
  | { kind: 'home'; name: string }
  | { kind: 'corpora' };

/** Why these two get no verdict, if they get none. */
export function unfairnessOf(first: Entrant, second: Entrant): Unfairness | undefined {
  for (const { name, background } of [first, second])
    if (background?.foreign) return { kind: 'language', name, ...background.foreign };
  const [one, other] = [first.background, second.background];
  if (!one || !other || (one.atHome && other.atHome)) return undefined;
  if (one.atHome || other.atHome) return { kind: 'home', name: (one.atHome ? first : second).name };
  return one.group === other.group ? undefined : { kind: 'corpora' };
}
