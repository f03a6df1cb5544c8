/** What a probe sentence looked like as the model learned. */
import type { Pair } from '../../corpus/corpus';
import { countWeights, joinAttention, mapOf } from '../../neural/transformer/attention-maps';
import { attentionIn } from '../../neural/transformer/trace';
import { HOME_BEAM_WIDTH, type AttentionMap, type Piece } from '../../neural/translation';
import { idsOf, type Translator } from '../../neural/translator';
import type { SearchNode } from '../../search/trace';

const MILESTONES = 36;
/** A frame with more weights than this in all its heads keeps only one map. */
const MOST_HEAD_WEIGHTS = 100_000;

export interface Frame extends AttentionMap {
  step: number;
  /** What the model writes by itself. */
  output: string;
  /** The search that wrote it. A run that was saved as version 1 has none. */
  beam?: { nodes: SearchNode[]; winner: number; pieces: Map<number, Piece> };
  /** All of a Transformer's heads, from `joinAttention`. */
  joined?: Float32Array;
  /** What the model read in place of a probe in Traditional Chinese. */
  simplified?: string;
}

/** The rows are the probe's reference, by teacher forcing, so that they hold still. Without one they are the output. */
export async function takeFrame(translator: Translator, probe: Pair, step: number): Promise<Frame> {
  const read = await translator.asRead(probe.source);
  const own = await translator.translate(read, { width: HOME_BEAM_WIDTH });
  const { source, shown, search, pieces } = own;
  const target = probe.target.trim() ? translator.tokenize('target', probe.target) : own.target;
  const frame = {
    step,
    source,
    target,
    shown,
    output: own.text,
    beam: {
      nodes: search.nodes.map((node) => ({ ...node, detail: undefined })),
      winner: search.winner,
      pieces,
    },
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
