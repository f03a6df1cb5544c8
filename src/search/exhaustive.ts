/** The finished sentence with the best raw score, by depth-first search with a bound. */
import type { Scorer } from './scorer';

export interface ExhaustiveSettings {
  /** The longest sentence, END included. */
  stepLimit: number;
  /** The most prefixes that the scorer may be asked about. */
  budget: number;
}

export interface ExhaustiveResult {
  /** Its tokens end in END, which may be the only one. */
  best?: { tokens: number[]; score: number };
  expansions: number;
  /** False if the budget ran out or the search was stopped, so that `best` is only the best so far. */
  complete: boolean;
}

/** `goesOn` is asked before each expansion. */
export async function exhaustiveSearch<State, Detail>(
  scorer: Scorer<State, Detail>,
  start: State,
  { stepLimit, budget }: ExhaustiveSettings,
  goesOn: (expansions: number) => boolean | Promise<boolean> = () => true,
): Promise<ExhaustiveResult> {
  const result: ExhaustiveResult = { expansions: 0, complete: true };
  // A score only falls as a prefix grows, so one that is no better than a finished sentence cannot win.
  const canWin = (score: number): boolean => score > (result.best?.score ?? -Infinity);

  async function visit(state: State, prefix: number[], score: number): Promise<void> {
    result.complete = result.expansions < budget && (await goesOn(result.expansions));
    if (!result.complete) return;
    result.expansions++;
    const [{ logProbabilities, follow }] = await scorer.expand([state]);
    const scoreWith = (token: number): number => score + logProbabilities[token];

    if (canWin(scoreWith(scorer.end)))
      result.best = { tokens: [...prefix, scorer.end], score: scoreWith(scorer.end) };
    if (prefix.length + 1 >= stepLimit) return;

    const open = [];
    for (let token = 0; token < logProbabilities.length; token++) {
      if (canWin(scoreWith(token))) open.push(token);
    }
    // The likeliest first, since a good sentence found early prunes the most.
    for (const token of open.sort((a, b) => logProbabilities[b] - logProbabilities[a])) {
      if (!result.complete || !canWin(scoreWith(token))) return;
      await visit(follow(token), [...prefix, token], scoreWith(token));
    }
  }

  await visit(start, [], 0);
  return result;
}
