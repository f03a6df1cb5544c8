/** Decoding with the Transformer's plain equations. There is no cache: each step computes its whole prefix again. */
import * as tf from '@tensorflow/tfjs';
import { range } from '../../base/arrays';
import { pad, UNREGULARISED, type Padded } from '../batch';
import { statesOf, type Weights } from '../layers/equations';
import { joinRows, splitStep, type Encoding, type GivenWeights } from '../network';
import { floats, tidily } from '../reference/patches';
import type { NetworkShape, Transformer } from '../settings';
import { TransformerEquations } from './equations';
import { choiceWithin, headsOf, pathOf } from './heads';
import { ofShownHeads, type Probe } from './probe';

/** One step of a hypothesis, with any weights that were given at it, by layer and head. A carry lists them. */
interface Taken {
  token: number;
  given: (ArrayLike<number> | undefined)[];
}

/** Scores and weights are [sentences × heads, queries, keys]. This gives them a row a query, as all else has. */
function asRows(x: tf.Tensor, heads: number): tf.Tensor {
  return x.rank === 2 ? x : tf.reshape(tf.transpose(x, [1, 0, 2]), [-1, heads * x.shape[2]!]);
}

export function decodeTransformer(
  shape: NetworkShape<Transformer>,
  weights: Weights,
  source: Padded,
  probe: Probe,
): Omit<Encoding, 'searchStep'> {
  const { heads, embeddingSize: size } = shape;
  const equations = new TransformerEquations(shape, weights, UNREGULARISED);
  equations.changes = probe;
  const offer = (name: string, x: () => tf.Tensor): void => probe.watch?.(name, async () => floats(x()));

  const switchOff = (name: string, x: tf.Tensor): tf.Tensor => {
    const off = (probe.off ?? []).filter((head) => name === `${pathOf(head)}context`).map(({ head }) => head);
    if (off.length === 0) return x;
    return tf.mul(
      x,
      range(size).map((column) => Number(!off.includes(Math.floor((column * heads) / size)))),
    );
  };
  const isOfSource = (name: string): boolean => /cross\.(keys|values)$/.test(name);

  const states = tf.tidy(() => {
    equations.hook = (name, x) => {
      const result = switchOff(name, x);
      if (!/^(target|decoder)/.test(name) || isOfSource(name)) offer(name, () => asRows(result, heads));
      return result;
    };
    const memory = equations.encode(source, equations.embedSource(source));
    // Only for the keys and values, which are the same at every step.
    if (probe.watch) equations.decode(pad(source.lengths.map(() => [0])), memory);
    return tf.reshape(memory.states, [source.steps, source.size, size]);
  });

  const taken: Taken[] = [];
  const crossHeads = headsOf(shape, 'cross');

  function withGiven(name: string, x: tf.Tensor, prefixes: Taken[][]): tf.Tensor {
    const own = crossHeads.flatMap((head, index) =>
      name === `${pathOf(head)}weights` ? [{ ...head, index }] : [],
    );
    if (own.length === 0) return x;
    const values = floats(x).slice();
    prefixes.forEach((prefix, row) =>
      prefix.forEach(({ given }, time) => {
        for (const { head, index } of own.filter(({ index }) => given[index]))
          values.set(
            joinRows([given[index]!], source.steps),
            ((row * heads + head) * x.shape[1]! + time) * source.steps,
          );
      }),
    );
    return tf.tensor(values, x.shape);
  }

  return {
    starts: source.lengths.map(() => new Float32Array(0)),
    states: async (sentence) => statesOf(states, source, sentence),
    step: async (inputs, given?: GivenWeights) =>
      tidily(() => {
        const carries = inputs.map(({ token, carry }, row) => {
          taken.push({ token, given: crossHeads.map(({ layer, head }) => given?.(layer, head)?.[row]) });
          return Float32Array.of(...carry, taken.length - 1);
        });
        const prefixes = carries.map((carry) => Array.from(carry, (at) => taken[at]));
        const sentences = inputs.map(({ sentence }) => sentence);
        const lengths = sentences.map((sentence) => source.lengths[sentence]);
        const newest = (x: tf.Tensor): tf.Tensor =>
          tf.gather(
            asRows(x, heads),
            carries.map(({ length }, row) => (length - 1) * inputs.length + row),
          );

        const seen: Record<string, tf.Tensor> = {};
        equations.hook = (name, x) => {
          const result = (seen[name] = withGiven(name, switchOff(name, x), prefixes));
          if (!isOfSource(name)) offer(name, () => newest(result));
          if (name.endsWith('feedForward.state'))
            offer(name.replace('feedForward.state', 'lens'), () => equations.predict(newest(result)));
          return result;
        };
        const output = equations.decode(pad(prefixes.map((prefix) => prefix.map(({ token }) => token))), {
          states: tf.reshape(tf.gather(states, sentences, 1), [-1, size]),
          source: { ...source, size: inputs.length, lengths },
        });

        const path = pathOf({ ...choiceWithin(shape, probe.shown), kind: 'cross' });
        const [scores, used, context] = ['scores', 'weights', 'context'].map((name) =>
          floats(newest(seen[path + name])),
        );
        const joined = {
          scores: ofShownHeads(scores, inputs.length, shape, probe.shown),
          weights: ofShownHeads(used, inputs.length, shape, probe.shown),
          context,
          logProbabilities: floats(equations.predict(newest(output))),
        };
        return splitStep(joined, carries, lengths);
      }),
    dispose: () => states.dispose(),
  };
}
