/** All that the decoder computed for one sentence, as plain data. Free of TensorFlow.js. */
import type { Token } from '../../text/tokenizer-data';
import type { Architecture, Recurrent, Transformer } from '../settings';
import { fedTokens } from '../transformer/attention-maps';
import type { Head } from '../transformer/heads';
import type { AttentionMap } from '../translation';
import type { WhatIf } from './what-if';

export interface Candidate {
  token: number;
  text: string;
  /** Whether it is a piece that attaches to the word before. */
  continues: boolean;
  probability: number;
}

/** What a step has in any family. */
export interface Step {
  /** Of the token that the step is fed. */
  embedding: Float32Array;
  /** e_j */
  scores: Float32Array;
  /** softmax(e). The weights that were used, after any what-if, may differ. */
  ownWeights: Float32Array;
  /** The weighted sum. */
  context: Float32Array;
  /** The likeliest tokens, best first. The one written is always among them. */
  candidates: Candidate[];
  /** Whether the user gave the token that was written. */
  forced: boolean;
}

interface Trace<Of extends Architecture, Each extends Step> extends AttentionMap {
  architecture: Of;
  whatIf: WhatIf;
  text: string;
  steps: Each[];
}

/** Without attention, `scores`, `scoreFactors`, `ownWeights` and `context` are empty. */
export interface DecoderStep extends Step {
  /** A score is a sum of products. These are the factors of its first few, for each source position. */
  scoreFactors: [number, number][][];
}

export interface DecoderTrace extends Trace<Recurrent, DecoderStep> {
  /** x_j */
  embeddings: Float32Array[];
  /** h_j */
  encoderStates: Float32Array[];
  /** s_0, which the encoder gives, and then the top layer's state after each step. */
  decoderStates: Float32Array[];
}

/** A token on its way to a head. `input` is what the head's projections read, after all earlier layers. */
export type TokenVectors = Record<'embedding' | 'position' | 'input', Float32Array>;

export interface HeadStep extends Step, TokenVectors {
  query: Float32Array;
  weights: Float32Array;
  /** The state before the head's attention, what all heads add to it, and the result. */
  attention: Record<'before' | 'branch' | 'after', Float32Array>;
  feedForward: Record<'before' | 'hidden' | 'branch' | 'after', Float32Array>;
  /** The state after the last layer. */
  last: Float32Array;
}

/** The steps of one head of the decoder. The map is that of cross-attention, even if the head looks at the target. */
export interface HeadTrace extends Trace<Transformer, HeadStep> {
  head: Head;
  /** For each token that the head may come to look at. */
  looked: (TokenVectors & Record<'key' | 'value', Float32Array>)[];
}

export type StepTrace = DecoderTrace | HeadTrace;

export const isHeadTrace = (trace: StepTrace): trace is HeadTrace => 'head' in trace;

export const headStages = [
  'tokens',
  'project',
  'scores',
  'softmax',
  'sum',
  'residual',
  'feedForward',
  'output',
] as const;
export type HeadStage = (typeof headStages)[number];
export type RecurrentStage = 'tokens' | 'states' | 'scores' | 'softmax' | 'sum' | 'update' | 'output';
export type Stage = RecurrentStage | HeadStage;

/** A place in a trace: a step, counted from 0, and how far its computation has come. */
export interface Moment {
  step: number;
  stage: Stage;
}

/** The parts of one step, in the order in which this network computes them. */
export function stagesOf(architecture: Architecture): readonly Stage[] {
  if (architecture.family === 'transformer') return headStages;
  const { attention, wiring } = architecture;
  const attend: Stage[] = attention === 'none' ? [] : ['scores', 'softmax', 'sum'];
  return wiring === 'attend-first'
    ? ['tokens', 'states', ...attend, 'update', 'output']
    : ['tokens', 'states', 'update', ...attend, 'output'];
}

/** A moment's place among all of a trace's, from 0. */
export function frameOf({ architecture }: StepTrace, { step, stage }: Moment): number {
  const stages = stagesOf(architecture);
  return step * stages.length + stages.indexOf(stage);
}

export function hasReached(architecture: Architecture, now: Stage, stage: Stage): boolean {
  const stages = stagesOf(architecture);
  return stages.indexOf(now) >= stages.indexOf(stage);
}

/** Which of `decoderStates` a step's attention asks with: the one before its update, or the one after. */
export function queryIndex({ wiring }: Recurrent, step: number): number {
  return wiring === 'attend-first' ? step : step + 1;
}

export function writtenAt({ steps, target }: StepTrace, step: number): Candidate {
  return steps[step].candidates.find(({ token }) => token === target[step].id)!;
}

/** What a step's attention looks at, and with which weights. A head of self-attention has none for later tokens. */
export function attendedAt(
  trace: StepTrace,
  step: number,
): { side: 'source' | 'target'; tokens: Token[]; weights: Float32Array } {
  return isHeadTrace(trace) && trace.head.kind === 'decoder'
    ? { side: 'target', tokens: fedTokens(trace.target), weights: trace.steps[step].weights }
    : { side: 'source', tokens: trace.source, weights: trace.weights[step] };
}
