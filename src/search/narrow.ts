/** From a model's next-token distribution to the one that is drawn from, in the order of `transformers`. */
import { argmax } from '../base/arrays';

export interface SamplingSettings {
  /** Divides the logits. 0 is greedy. */
  temperature: number;
  /** 0 keeps every token. */
  topK: number;
  /** 1 keeps every token. */
  topP: number;
}

/** The model's own distribution. */
export const PLAIN_SAMPLING: SamplingSettings = { temperature: 1, topK: 0, topP: 1 };

export const STAGES = ['model', 'temperature', 'topK', 'topP'] as const;
export type Stage = (typeof STAGES)[number];

/** The log probabilities after each stage, −∞ for a token that is out. All but the model's sum to 1. */
export type Narrowing = Record<Stage, Float64Array>;

/** A published model bans a token with a finite bias, which is far below this. */
const BANNED = -1e8;
/** So that 0.5 + 0.3 reaches 0.8. */
const ROUNDING = 1e-12;

export const mayFollow = (logProbability: number): boolean => logProbability > BANNED;

function renormalize(scores: Float64Array): Float64Array {
  const best = scores[argmax(scores)];
  const logTotal = Math.log(scores.reduce((total, score) => total + Math.exp(score - best), 0));
  return scores.map((score) => score - best - logTotal);
}

const ascending = (scores: Float64Array): Float64Array => scores.filter((score) => score > -Infinity).sort();

/** P_T(y) ∝ P(y)^(1/T). At 0 the lower id wins a tie, as in greedy search. */
function temper(scores: Float64Array, temperature: number): Float64Array {
  const best = argmax(scores);
  if (temperature === 0) return scores.map((_, token) => (token === best ? 0 : -Infinity));
  return renormalize(scores.map((score) => (score - scores[best]) / temperature));
}

/** Every token that ties with the k-th stays too. */
function keepTopK(scores: Float64Array, k: number): Float64Array {
  const floor = k > 0 ? ascending(scores).at(-k) : undefined;
  if (floor === undefined) return scores;
  return renormalize(scores.map((score) => (score >= floor ? score : -Infinity)));
}

/** Cuts from the least likely up, while the rest still reaches p. Of tokens that tie, the lower id goes first. */
function keepTopP(scores: Float64Array, p: number): Float64Array {
  if (p >= 1) return scores;
  const sorted = ascending(scores);
  let cut = 0;
  for (let tail = 0; cut < sorted.length - 1; cut++) {
    tail += Math.exp(sorted[cut]);
    if (tail > 1 - p + ROUNDING) break;
  }
  const floor = sorted[cut];
  let tiesToCut = cut - sorted.indexOf(floor);
  return renormalize(
    scores.map((score) => (score < floor || (score === floor && tiesToCut-- > 0) ? -Infinity : score)),
  );
}

/** Some token must be able to follow. Top-p reads the probabilities as top-k has renormalised them. */
export function narrow(logProbabilities: ArrayLike<number>, settings: SamplingSettings): Narrowing {
  const model = new Float64Array(logProbabilities).map((score) => (mayFollow(score) ? score : -Infinity));
  const temperature = temper(model, settings.temperature);
  const topK = keepTopK(temperature, settings.topK);
  return { model, temperature, topK, topP: keepTopP(topK, settings.topP) };
}

/** One token or several together, through the stages. */
export interface Share {
  tokens: number[];
  probabilities: Record<Stage, number>;
  cutBy?: Stage;
}

export interface NextWordShares {
  /** One token each, likeliest first. */
  listed: Share[];
  /** All the others that may follow, summed by what became of them. */
  tails: Share[];
}

export function sharesOf(narrowing: Narrowing, listedTokens: readonly number[]): NextWordShares {
  const cutOf = (token: number): Stage | undefined =>
    STAGES.find((stage) => narrowing[stage][token] === -Infinity);
  const shareOf = (tokens: number[]): Share => {
    const total = (stage: Stage): number =>
      tokens.reduce((sum, token) => sum + Math.exp(narrowing[stage][token]), 0);
    const probabilities = Object.fromEntries(STAGES.map((stage) => [stage, total(stage)]));
    return { tokens, probabilities: probabilities as Share['probabilities'], cutBy: cutOf(tokens[0]) };
  };
  // A later stage cuts likelier tokens, so this is also their order by probability.
  const fates = [undefined, 'topP', 'topK', 'temperature'] as const;
  const byFate = (tokens: readonly number[]): number[][] => {
    const cuts = tokens.map(cutOf);
    return fates.map((fate) => tokens.filter((_, at) => cuts[at] === fate));
  };
  const others = [...narrowing.model.keys()].filter((token) => !listedTokens.includes(token));
  return {
    listed: byFate(listedTokens).flatMap((tokens) => tokens.map((token) => shareOf([token]))),
    tails: byFate(others).flatMap((tokens) => (tokens.length > 0 ? shareOf(tokens) : [])),
  };
}
