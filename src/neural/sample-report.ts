/** What the Search page asks of a model to show sampling. */
import { minimumRisk, type Drawn, type RiskTrace } from '../search/minimum-risk';
import { mayFollow, type SamplingSettings } from '../search/narrow';
import type { PathStep } from '../search/paths';
import { endsOf, sampleAll, seedOfDraw, type SampleNode, type SampleTrace } from '../search/sample';
import { candidatesOf } from '../search/scorer';
import { tokensTo } from '../search/trace';
import { range } from '../base/arrays';
import { END } from '../text/special-tokens';
import type { Piece } from './translation';
import { scorerOf, startOf, type Translator } from './translator';

/** How many tokens get a bar of their own. */
const LISTED = 10;

export interface NextWord {
  /** As much of the prefix that was asked for as the model can write. */
  steps: PathStep<never>[];
  /** Of the token after it. Nothing follows END, so there they are those of the step that wrote it. */
  logProbabilities: Float32Array;
  /** The likeliest, best first. No setting changes that order. */
  listed: number[];
  pieces: Map<number, Piece>;
}

export interface DrawSettings extends SamplingSettings {
  seed: number;
  draws: number;
  stepLimit: number;
}

export interface SampleReport {
  settings: DrawSettings;
  trace: SampleTrace;
  /** The samples without repeats, best score first. They are the rows of `risk`. */
  ends: (SampleNode & Drawn)[];
  risk: RiskTrace;
  pieces: Map<number, Piece>;
}

export function scoreNextWord(
  translator: Translator,
  sentence: string,
  prefix: readonly number[],
): Promise<NextWord> {
  return translator.withEncoding([translator.tokenize('source', sentence)], async (encoding) => {
    const scorer = scorerOf(encoding);
    const steps: PathStep<never>[] = [];
    let [next] = await scorer.expand([startOf(encoding)]);
    for (const token of prefix) {
      const logProbability = next.logProbabilities[token] ?? -Infinity;
      if (!mayFollow(logProbability)) break;
      steps.push({ token, logProbability });
      if (token === END) break;
      [next] = await scorer.expand([next.follow(token)]);
    }
    const best = candidatesOf(next.logProbabilities, LISTED).filter(({ logProbability }) =>
      mayFollow(logProbability),
    );
    return {
      steps,
      logProbabilities: new Float32Array(next.logProbabilities),
      listed: best.map(({ token }) => token),
      pieces: translator.piecesOf([...steps, ...best]),
    };
  });
}

/** `pause` comes before each piece of the work, with the steps taken while it draws, and may throw. */
export async function drawSamples(
  translator: Translator,
  sentence: string,
  settings: DrawSettings,
  pause?: (step?: number) => Promise<void>,
): Promise<SampleReport> {
  const { seed, draws, stepLimit } = settings;
  const seeds = range(draws).map((draw) => seedOfDraw(seed, draw));
  await pause?.();
  const [trace] = await translator.withEncoding([translator.tokenize('source', sentence)], (encoding) =>
    sampleAll(scorerOf(encoding), [{ start: startOf(encoding), seeds, stepLimit }], settings, pause),
  );
  const ends = endsOf(trace).map((node) => ({
    ...node,
    text: translator.targetTokenizer.decode(tokensTo(trace, node.id)),
  }));
  const risk = await minimumRisk(ends, pause);
  return { settings, trace, ends, risk, pieces: translator.piecesOf(trace.nodes.slice(1)) };
}
