/** Decoding one step at a time with the plain equations. */
import * as tf from '@tensorflow/tfjs-core';
import type { Padded } from '../batch';
import { joinRows, splitRows, splitStep, type Encoding } from '../network';
import type { Sizes } from '../parameters';
import type { DecoderState, Equations } from './equations';
import { concat } from './patches';

export const floats = (tensor?: tf.Tensor): Float32Array =>
  (tensor?.dataSync() as Float32Array) ?? new Float32Array(0);

function toCarry({ state, cell, fed }: DecoderState): Float32Array {
  return floats(concat([state, cell, fed], 1));
}

function fromCarries(carries: Float32Array[], { hidden, cell, fed, carry }: Sizes): DecoderState {
  const joined = tf.tensor2d(joinRows(carries, carry), [carries.length, carry]);
  const part = (start: number, size: number): tf.Tensor | undefined =>
    size ? tf.slice(joined, [0, start], [-1, size]) : undefined;
  return { state: part(0, hidden)!, cell: part(hidden, cell), fed: part(hidden + cell, fed) };
}

/** Frees every tensor that `compute` makes. */
function tidily<Result>(compute: () => Result): Result {
  let result!: Result;
  tf.tidy(() => void (result = compute()));
  return result;
}

export function encodeSources(equations: Equations, sizes: Sizes, source: Padded): Encoding {
  const { states, keys, mask, starts } = tf.tidy(() => {
    const { memory, start } = equations.encode(source, equations.embedSource(source));
    return { ...memory, starts: toCarry(start) };
  });

  return {
    starts: splitRows(starts, source.size),
    states: async (sentence) =>
      tidily(() =>
        splitRows(floats(tf.gather(states, [sentence], 1)), source.steps).slice(0, source.lengths[sentence]),
      ),
    step: async (inputs, givenWeights) =>
      tidily(() => {
        const sentences = inputs.map(({ sentence }) => sentence);
        const pick = (tensor: tf.Tensor): tf.Tensor => tf.gather(tensor, sentences, 1);
        const { next, output, attended } = equations.step(
          equations.embedTarget(inputs.map(({ token }) => token)),
          fromCarries(
            inputs.map(({ carry }) => carry),
            sizes,
          ),
          { states: pick(states), keys: pick(keys), mask: pick(mask) },
          givenWeights &&
            tf.transpose(tf.tensor2d(joinRows(givenWeights, source.steps), [inputs.length, source.steps])),
        );
        const joined = {
          carry: toCarry(next),
          scores: floats(attended && tf.transpose(attended.scores)),
          weights: floats(attended && tf.transpose(attended.weights)),
          context: floats(attended?.context),
          logProbabilities: floats(tf.logSoftmax(equations.logits(output))),
        };
        return splitStep(
          joined,
          sentences.map((sentence) => source.lengths[sentence]),
        );
      }),
    dispose: () => tf.dispose([states, keys, mask]),
  };
}
