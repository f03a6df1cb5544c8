/** What a search needs from a model: the log probability of each next token, for many prefixes at once. */
export interface Scorer<State, Detail = undefined> {
  /** The token that finishes a hypothesis. */
  readonly end: number;
  expand(states: State[]): Promise<Expansion<State, Detail>[]>;
  /** The same step for a search that wants only `candidatesOf` each, where the scorer can pick them more cheaply. */
  expandBest?(states: State[], count: number): Promise<BestExpansion<State, Detail>[]>;
}

export interface Candidate {
  token: number;
  logProbability: number;
}

export interface BestExpansion<State, Detail> extends Omit<Expansion<State, Detail>, 'logProbabilities'> {
  candidates: Candidate[];
}

export interface Expansion<State, Detail = undefined> {
  /** −∞ for a token that may not follow. */
  logProbabilities: ArrayLike<number>;
  follow(token: number): State;
  /** Whatever else the step computed that a trace should keep, such as attention weights. */
  detail: Detail;
}

/** The `count` likeliest tokens that may follow, best first; the lower id wins a tie. */
export function likeliest(logProbabilities: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbabilities.length; token++) {
    const value = logProbabilities[token];
    if (!(value > floor)) continue;
    best.splice(best.findLastIndex((other) => logProbabilities[other] >= value) + 1, 0, token);
    if (best.length > count) best.pop();
    if (best.length === count) floor = logProbabilities[best[count - 1]];
  }
  return best;
}

export function candidatesOf(logProbabilities: ArrayLike<number>, count: number): Candidate[] {
  return likeliest(logProbabilities, count).map((token) => ({
    token,
    logProbability: logProbabilities[token],
  }));
}

export async function expandBest<State, Detail>(
  scorer: Scorer<State, Detail>,
  states: State[],
  count: number,
): Promise<BestExpansion<State, Detail>[]> {
  if (scorer.expandBest) return scorer.expandBest(states, count);
  return (await scorer.expand(states)).map(({ logProbabilities, follow, detail }) => ({
    candidates: candidatesOf(logProbabilities, count),
    follow,
    detail,
  }));
}
