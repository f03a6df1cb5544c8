/** Judges from its shape alone whether a model fits, before anything is allocated. */
import { memoryBudget } from '../base/device-memory';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { countParameters, sizesOf } from './parameters';
import { MAX_PARAMETERS, type NetworkShape } from './settings';

/** Weights, gradient and two moments in buffers of rounded size, two packed copies, and a checkpoint. */
const TRAINING_COPIES = 11;
const TRANSLATING_COPIES = 5;

/** Give `batchTokens` for a model that is to be trained. */
export function checkSize(shape: NetworkShape, batchTokens?: number): void {
  const parameters = countParameters(shape);
  if (parameters > MAX_PARAMETERS)
    throw new InputError(messages.neural.tooManyParameters(parameters, MAX_PARAMETERS));
  const { gates, memory, hidden, features } = sizesOf(shape);
  // Gates twice over, then states and features with their gradients, all in rounded buffers.
  const floatsPerToken = 3 * (gates * (memory + hidden) + 2 * memory + 2 * features);
  const floats = batchTokens
    ? TRAINING_COPIES * parameters + batchTokens * floatsPerToken
    : TRANSLATING_COPIES * parameters;
  if (4 * floats > memoryBudget())
    throw new InputError(messages.neural.tooLargeForDevice((4 * floats) / 1e6, memoryBudget() / 1e6));
}
