/** For tests: a task and a model small enough to learn in a fraction of a second. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import type { Pair } from '../../corpus/corpus';
import { presets } from '../presets';
import type { Recurrent, Settings, OwnTransformer, TrainingSettings } from '../settings';
import type { TrainingData } from '../trainer';

const colours = [['rouge', 'red'], ['bleu', 'blue'], ['vert', 'green'], ['noir', 'black'], ['blanc', 'white']]; // prettier-ignore

/** One to three French colours, and the same in English. */
export function colourPairs(count: number, seed = 1): Pair[] {
  const random = new Random(seed);
  return range(count).map(() => {
    const picks = range(1 + random.integer(3)).map(() => random.pick(colours));
    return {
      source: picks.map(([french]) => french).join(' '),
      target: picks.map(([, english]) => english).join(' '),
    };
  });
}

export const colourData: TrainingData = { name: 'colours', generated: true, train: colourPairs(200) };

export function tinySettings(
  architecture: Partial<Recurrent> = {},
  training: Partial<TrainingSettings> = {},
): Settings<Recurrent> {
  const { quick } = presets;
  return {
    ...quick,
    architecture: { ...quick.architecture, ...architecture, embeddingSize: 12, hiddenSize: 16 },
    training: { ...quick.training, epochs: 10, batchTokens: 64, learningRate: 0.02, ...training },
  };
}

export function tinyTransformer(
  architecture: Partial<OwnTransformer> = {},
  training: Partial<TrainingSettings> = {},
): Settings<OwnTransformer> {
  const sizes = { embeddingSize: 16, feedForwardSize: 24, heads: 2 };
  return {
    ...tinySettings({}, { learningRate: 0.01, epochs: 16, ...training }),
    architecture: { ...presets['quick-transformer'].architecture, ...sizes, ...architecture },
  };
}
