/** Decoding one step at a time with the recurrent model's plain equations. */
import * as tf from '@tensorflow/tfjs';
import { range } from '../../base/arrays';
import type { Padded } from '../batch';
import { statesOf } from '../layers/equations';
import { joinRows, splitRows, splitStep, type Encoding } from '../network';
import { concat, floats, tidily } from '../reference/patches';
import type { DecoderState, RecurrentEquations } from './equations';
import type { Sizes } from './parameters';

function toCarry({ layers, fed }: DecoderState): Float32Array {
  const topFirst = [layers.at(-1)!, ...layers.slice(0, -1)];
  return floats(concat([...topFirst.flatMap(({ state, cell }) => [state, cell]), fed], 1));
}

function fromCarries(carries: Float32Array[], { hidden, cell, lower, fed, carry }: Sizes): DecoderState {
  const joined = tf.tensor2d(joinRows(carries, carry), [carries.length, carry]);
  const part = (start: number, size: number): tf.Tensor | undefined =>
    size ? tf.slice(joined, [0, start], [-1, size]) : undefined;
  const width = hidden + cell;
  const [top, ...others] = range(1 + lower / width).map((at) => ({
    state: part(at * width, hidden)!,
    cell: part(at * width + hidden, cell),
  }));
  return { layers: [...others, top], fed: part(carry - fed, fed) };
}

export function decodeRecurrent(equations: RecurrentEquations, source: Padded): Omit<Encoding, 'searchStep'> {
  const { states, keys, mask, starts } = tf.tidy(() => {
    const { memory, start } = equations.encode(source, equations.embedSource(source));
    return { ...memory, starts: toCarry(start) };
  });

  return {
    starts: splitRows(starts, source.size),
    states: async (sentence) => statesOf(states, source, sentence),
    step: async (inputs, given) =>
      tidily(() => {
        const givenWeights = given?.(0, 0);
        const sentences = inputs.map(({ sentence }) => sentence);
        const pick = (tensor: tf.Tensor): tf.Tensor => tf.gather(tensor, sentences, 1);
        const { next, output, attended } = equations.step(
          equations.embedTarget(inputs.map(({ token }) => token)),
          fromCarries(
            inputs.map(({ carry }) => carry),
            equations.sizes,
          ),
          { states: pick(states), keys: pick(keys), mask: pick(mask) },
          givenWeights &&
            tf.transpose(tf.tensor2d(joinRows(givenWeights, source.steps), [inputs.length, source.steps])),
        );
        const joined = {
          scores: floats(attended && tf.transpose(attended.scores)),
          weights: floats(attended && tf.transpose(attended.weights)),
          context: floats(attended?.context),
          logProbabilities: floats(equations.predict(output)),
        };
        return splitStep(
          joined,
          splitRows(toCarry(next), inputs.length),
          sentences.map((sentence) => source.lengths[sentence]),
        );
      }),
    dispose: () => tf.dispose([states, keys, mask]),
  };
}
