import type { Expansion, Scorer } from './scorer';

/** Teacher forcing: feeds the given tokens, and returns the step that faced each one. */
export async function force<State, Detail>(
  scorer: Scorer<State, Detail>,
  start: State,
  tokens: readonly number[],
): Promise<Expansion<State, Detail>[]> {
  const steps = [];
  let state = start;
  for (const token of tokens) {
    const [expansion] = await scorer.expand([state]);
    steps.push(expansion);
    state = expansion.follow(token);
  }
  return steps;
}
