/** Seeded sampling over any scorer. Samples that begin alike share their nodes, and the scorer's work. */
import { deriveSeed, Random } from '../base/random';
import { messages } from '../messages';
import { NoCandidates } from './beam';
import { mayFollow, narrow, type SamplingSettings } from './narrow';
import type { Expansion, Scorer } from './scorer';
import { nextNode, rootNode, type SearchNode } from './trace';

/** Its scores are the model's own, as in a beam, whatever the settings. */
export interface SampleNode extends SearchNode<never> {
  /** How many of the samples begin so. */
  draws: number;
  /** The probability that a sample begins so, under the settings. */
  chance: number;
}

export interface SampleTrace {
  nodes: SampleNode[];
  /** For each seed, the node at which its sample ends: at END, or at the step limit. */
  samples: number[];
}

export interface SampleRequest<State> {
  start: State;
  /** One for each sample, which depends on no other. */
  seeds: number[];
  stepLimit: number;
}

export const DEFAULT_SEED = 1;
export const MAX_SEED = 0xffffffff;

/** The seed of a page's sample, or of a file's line, counted from 0. */
export const seedOfDraw = (seed: number, draw: number): number => deriveSeed(seed, draw);

/**
 * argmax of log P + Gumbel noise, which picks each token with probability P. Each token has noise of its own, so
 * unlike a walk along the running total, the pick stands when rounding or a cut moves the other tokens a little.
 */
function drawToken(logProbabilities: Float64Array, random: Random): number {
  let [best, bestScore] = [logProbabilities.findIndex(Number.isFinite), -Infinity];
  for (let token = 0; token < logProbabilities.length; token++) {
    const uniform = random.next();
    if (logProbabilities[token] === -Infinity) continue;
    const score = logProbabilities[token] - Math.log(-Math.log(uniform));
    if (score > bestScore) [best, bestScore] = [token, score];
  }
  return best;
}

/** A prefix that has yet to end, with the samples that share it. */
interface Branch<State> {
  request: SampleRequest<State>;
  trace: SampleTrace;
  node: SampleNode;
  state: State;
  samples: number[];
}

function plant<State>(request: SampleRequest<State>): Branch<State> {
  const { start: state, seeds } = request;
  const node: SampleNode = { ...rootNode<never>(), draws: seeds.length, chance: 1 };
  const trace = { nodes: [node], samples: seeds.map(() => 0) };
  return { request, trace, node, state, samples: [...seeds.keys()] };
}

/** Draws the next token of each of a branch's samples, and returns the branches that go on. */
function grow<State>(
  { request, trace, node: parent, samples }: Branch<State>,
  { logProbabilities, follow }: Expansion<State, unknown>,
  settings: SamplingSettings,
  end: number,
): Branch<State>[] {
  const { model, topP: kept } = narrow(logProbabilities, settings);
  if (!model.some(mayFollow)) throw new NoCandidates(messages.neural.noCandidates);
  const depth = parent.depth + 1;
  const byToken = new Map<number, number[]>();
  for (const sample of samples) {
    const token = drawToken(kept, new Random(deriveSeed(request.seeds[sample], depth)));
    if (!byToken.has(token)) byToken.set(token, []);
    byToken.get(token)!.push(sample);
  }
  return [...byToken].flatMap(([token, samples]) => {
    const fate = token === end ? 'finished' : 'kept';
    const node: SampleNode = {
      ...nextNode<never>(trace.nodes, parent, { token, logProbability: model[token], fate }),
      draws: samples.length,
      chance: parent.chance * Math.exp(kept[token]),
    };
    trace.nodes.push(node);
    for (const sample of samples) trace.samples[sample] = node.id;
    const goesOn = token !== end && depth < request.stepLimit;
    return goesOn ? { request, trace, node, state: follow(token), samples } : [];
  });
}

/** Runs independent requests in step, so that the scorer gets all their prefixes in one batch. `pause` may throw. */
export async function sampleAll<State>(
  scorer: Scorer<State, unknown>,
  requests: SampleRequest<State>[],
  settings: SamplingSettings,
  pause?: (step: number) => Promise<void>,
): Promise<SampleTrace[]> {
  const roots = requests.map(plant);
  for (let live = roots; live.length > 0;) {
    await pause?.(live[0].node.depth);
    const expansions = await scorer.expand(live.map(({ state }) => state));
    live = live.flatMap((branch, row) => grow(branch, expansions[row], settings, scorer.end));
  }
  return roots.map(({ trace }) => trace);
}

/** The last nodes of the samples, each once, best score first. */
export function endsOf({ nodes, samples }: SampleTrace): SampleNode[] {
  return [...new Set(samples)].map((id) => nodes[id]).sort((a, b) => b.score - a.score);
}
