/** All that the decoder computed for one sentence, as plain data. Free of TensorFlow.js. */
import type { Architecture } from '../settings';
import type { AttentionMap } from '../translation';
import type { WhatIf } from './what-if';

export interface Candidate {
  token: number;
  text: string;
  /** Whether it is a piece that attaches to the word before. */
  continues: boolean;
  probability: number;
}

/** Without attention, `scores`, `scoreFactors`, `ownWeights` and `context` are empty. */
export interface DecoderStep {
  /** e_j */
  scores: Float32Array;
  /** A score is a sum of products. These are the factors of its first few, for each source position. */
  scoreFactors: [number, number][][];
  /** softmax(e). The weights that were used, after any what-if, are the trace's. */
  ownWeights: Float32Array;
  /** a */
  context: Float32Array;
  /** The likeliest tokens, best first. The one written is always among them. */
  candidates: Candidate[];
  /** Whether the user gave the token that was written. */
  forced: boolean;
}

export interface DecoderTrace extends AttentionMap {
  architecture: Architecture;
  whatIf: WhatIf;
  text: string;
  /** h_j */
  encoderStates: Float32Array[];
  /** s_0, which the encoder gives, and then the state after each step. */
  decoderStates: Float32Array[];
  steps: DecoderStep[];
}

export type Stage = 'states' | 'scores' | 'softmax' | 'sum' | 'update' | 'output';

/** A place in a trace: a step, counted from 0, and how far its computation has come. */
export interface Moment {
  step: number;
  stage: Stage;
}

/** The parts of one step, in the order in which this wiring computes them. */
export function stagesOf({ attention, wiring }: Architecture): Stage[] {
  const attend: Stage[] = attention === 'none' ? [] : ['scores', 'softmax', 'sum'];
  return wiring === 'attend-first'
    ? ['states', ...attend, 'update', 'output']
    : ['states', 'update', ...attend, 'output'];
}

export function hasReached(architecture: Architecture, now: Stage, stage: Stage): boolean {
  const stages = stagesOf(architecture);
  return stages.indexOf(now) >= stages.indexOf(stage);
}

/** Which of `decoderStates` a step's attention asks with: the one before its update, or the one after. */
export function queryIndex({ wiring }: Architecture, step: number): number {
  return wiring === 'attend-first' ? step : step + 1;
}

export function writtenAt({ steps, target }: DecoderTrace, step: number): Candidate {
  return steps[step].candidates.find(({ token }) => token === target[step].id)!;
}
