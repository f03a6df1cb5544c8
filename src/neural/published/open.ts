/** What a translator needs of a published model. It loads only when one is opened. */
import { InputError } from '../../base/input-error';
import type { Kernels } from '../../kernels/kernels';
import { matrixOf, type Matrix } from '../../kernels/matrix';
import { messages } from '../../messages';
import { PublishedTokenizer } from '../../text/published-tokenizer';
import { loadHanCutter } from '../../text/words';
import type { Engine } from '../engine';
import { FrozenNetwork } from '../fast/frozen-network';
import type { Network } from '../network';
import { listParameters } from '../parameters';
import { scaleKey } from '../precision';
import { publishedShape, scriptOf, type PublishedDescription, type PublishedModel } from './model';

function networkOf(kernels: Kernels, { published, tensors }: PublishedModel): Network {
  const shape = publishedShape(published);
  const network = new FrozenNetwork(kernels, shape);
  const { workspace, parameters } = network.pass;
  // Each has a buffer of its own, so that no GPU's limit on one buffer is met. Bytes are moved in floats' places.
  const upload = (key: string, rows: number): Matrix => {
    const { buffer, byteOffset, byteLength } = tensors.get(key)!.values;
    const matrix = workspace.upload(
      key,
      new Float32Array(buffer, byteOffset, byteLength / 4),
      byteLength / 4 / rows,
    );
    return { ...matrix, isWeight: true };
  };
  try {
    for (const { name, rows } of listParameters(shape)) {
      const value = upload(name, rows);
      const scales = tensors.get(name)!.dtype === 'I8' ? upload(scaleKey(name), 1) : undefined;
      parameters[name] = { value, scales, gradient: matrixOf(value.data, 0, 0) };
    }
  } catch (error) {
    network.dispose();
    throw error;
  }
  return network;
}

/** The source's and the target's. */
export async function tokenizersOf({
  card,
  vocabularies,
  unigrams,
}: PublishedDescription): Promise<PublishedTokenizer[]> {
  const scripts = [card.source, card.targets.at(0)?.code].map(scriptOf);
  const cutHan = await loadHanCutter(scripts.includes('han'));
  return [0, -1].map(
    (side) => new PublishedTokenizer(vocabularies.at(side)!, unigrams.at(side)!, scripts.at(side)!, cutHan),
  );
}

export async function openPublished(
  { kernels }: Engine,
  model: PublishedModel,
): Promise<{ network: Network; source: PublishedTokenizer; target: PublishedTokenizer }> {
  if (!kernels) throw new InputError(messages.checkpoint.noReference);
  const [source, target] = await tokenizersOf(model.published);
  return { network: networkOf(kernels, model), source, target };
}
