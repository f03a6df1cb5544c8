/** What a probe sentence looked like as the model learned, and the old weights from which to redo that. */
import { argmax } from '../../base/arrays';
import type { Pair } from '../../corpus/corpus';
import type { Engine } from '../../neural/engine';
import { countWeights, joinAttention, mapOf } from '../../neural/transformer/attention-maps';
import { attentionIn } from '../../neural/transformer/trace';
import type { AttentionMap } from '../../neural/translation';
import { idsOf, Translator } from '../../neural/translator';
import { breathe } from '../breathe';

const MILESTONES = 36;
/** A frame with more weights than this in all its heads keeps only one map. */
const MOST_HEAD_WEIGHTS = 100_000;
const KEPT_WEIGHT_BYTES = 128 * 2 ** 20;

export interface Frame extends AttentionMap {
  step: number;
  /** What the model writes by itself. */
  output: string;
  /** All of a Transformer's heads, from `joinAttention`. */
  joined?: Float32Array;
  /** What the model read in place of a probe in Traditional Chinese. */
  simplified?: string;
}

/** The rows are the probe's reference, by teacher forcing, so that they hold still. Without one they are the output. */
export async function takeFrame(translator: Translator, probe: Pair, step: number): Promise<Frame> {
  const read = await translator.asRead(probe.source);
  const own = await translator.translate(read);
  const { source, shown } = own;
  const target = probe.target.trim() ? translator.tokenize('target', probe.target) : own.target;
  const frame = {
    step,
    source,
    target,
    shown,
    output: own.text,
    ...(read !== probe.source && { simplified: read }),
  };
  const { shape } = translator.network;
  if (shape.family === 'transformer' && countWeights(shape, frame) <= MOST_HEAD_WEIGHTS) {
    const attention = await attentionIn(translator, frame);
    return { ...frame, weights: mapOf(frame, attention, shown!).weights, joined: joinAttention(attention) };
  }
  // A model that wrote the reference has been fed it already.
  const isOwn = idsOf(target).join() === idsOf(own.target).join();
  const { weights } = isOwn ? own : await translator.attendTo(read, probe.target);
  return { ...frame, weights };
}

/** The next step to keep a frame of. They crowd the start of a run, where attention changes fastest. */
export function nextMilestone(step: number, totalSteps: number): number {
  for (let index = 1; index < MILESTONES; index++) {
    const milestone = Math.round(totalSteps * (index / MILESTONES) ** 2);
    if (milestone > step) return milestone;
  }
  return totalSteps;
}

export class WeightHistory {
  private kept: { step: number; weights: Float32Array }[] = [];

  /** Past the memory budget, drops the weights that lie closest to their neighbours. Step 0 stays. */
  add(step: number, weights: Float32Array): void {
    this.kept.push({ step, weights });
    if (this.kept.length <= 2 || this.kept.length * weights.byteLength <= KEPT_WEIGHT_BYTES) return;
    const position = (index: number): number => Math.sqrt(this.kept[index].step);
    const crowding = this.kept.slice(1, -1).map((_, index) => position(index) - position(index + 2));
    this.kept.splice(argmax(crowding) + 1, 1);
  }

  async replay(
    engine: Engine,
    { network, sourceTokenizer, targetTokenizer, tagger }: Translator,
    probe: Pair,
  ): Promise<Frame[]> {
    const frames = [];
    for (const { step, weights } of this.kept) {
      const old = engine.createNetwork(network.shape, weights);
      frames.push(
        await takeFrame(new Translator(old, sourceTokenizer, targetTokenizer, tagger), probe, step).finally(
          () => old.dispose(),
        ),
      );
      await breathe();
    }
    return frames;
  }
}
