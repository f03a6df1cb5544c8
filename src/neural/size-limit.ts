/** Judges from its shape alone whether a model fits, before anything is allocated. */
import { memoryBudget } from '../base/device-memory';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { countParameters } from './parameters';
import { sizesOf } from './recurrent/parameters';
import { MAX_PARAMETERS, MAX_TRAINING_TOKENS, type NetworkShape } from './settings';

/** Weights, gradient and two moments in buffers of rounded size, two packed copies, and a checkpoint. */
const TRAINING_COPIES = 11;
const TRANSLATING_COPIES = 5;

/** What the backward pass keeps of a source and a target token, in buffers of rounded size. */
function floatsPerToken(shape: NetworkShape): number {
  const { encoderLayers, decoderLayers } = shape;
  if (shape.family === 'transformer') {
    const { embeddingSize: size, feedForwardSize, heads } = shape;
    const attention = 6 * size + 2 * heads * MAX_TRAINING_TOKENS;
    return (
      1.5 *
      ((encoderLayers + 2 * decoderLayers) * attention +
        (encoderLayers + decoderLayers) * (2 * size + feedForwardSize))
    );
  }
  const { gates, memory, hidden, features } = sizesOf(shape);
  // Gates twice over, then states and features with their gradients.
  return 3 * (encoderLayers * (gates + 2) * memory + decoderLayers * gates * hidden + 2 * features);
}

/** Give `batchTokens` for a model that is to be trained. */
export function checkSize(shape: NetworkShape, batchTokens?: number): void {
  const parameters = countParameters(shape);
  if (parameters > MAX_PARAMETERS)
    throw new InputError(messages.neural.tooManyParameters(parameters, MAX_PARAMETERS));
  const floats = batchTokens
    ? TRAINING_COPIES * parameters + batchTokens * floatsPerToken(shape)
    : TRANSLATING_COPIES * parameters;
  if (4 * floats > memoryBudget())
    throw new InputError(messages.neural.tooLargeForDevice((4 * floats) / 1e6, memoryBudget() / 1e6));
}
