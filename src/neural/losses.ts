/** What scoring a batch measures, and means over several batches. */
import { range, sum } from '../base/arrays';
import type { Batch } from './batch';
import type { TagMeasures } from './model';
import { TAG_TERMS, type TrainableNetwork } from './network';

export interface Losses {
  /** Mean J_t. */
  loss: number;
  /** Target tokens. */
  tokens: number;
  /** With dual-side fusion. */
  tags?: TagMeasures;
}

/** Call it straight after the call that scores the batch, whose result is `scoring`. */
export async function lossesOf(
  network: TrainableNetwork,
  batch: Batch,
  scoring: Promise<Float32Array>,
): Promise<Losses> {
  const [losses, terms] = await Promise.all([
    scoring,
    network.shape.rules === 'dual' ? network.readTagTerms(batch) : undefined,
  ]);
  const tokens = losses.length;
  if (!terms) return { loss: sum(losses) / tokens, tokens };
  const mean = (term: number, of = (value: number): number => value): number =>
    sum(range(tokens).map((token) => of(terms[token * TAG_TERMS + term]))) / tokens;
  const tags = { loss: mean(0), sourceNorm: mean(1, Math.sqrt), targetNorm: mean(2, Math.sqrt) };
  return { loss: sum(losses) / tokens, tokens, tags };
}

/** Weighted by tokens. With none, the loss is 0. */
export function meanLosses(batches: readonly Losses[]): Losses {
  const tokens = sum(batches.map((batch) => batch.tokens));
  const mean = (of: (batch: Losses) => number): number =>
    sum(batches.map((batch) => of(batch) * batch.tokens)) / Math.max(1, tokens);
  const loss = mean((batch) => batch.loss);
  if (!batches[0]?.tags) return { loss, tokens };
  const [tagLoss, sourceNorm, targetNorm] = (['loss', 'sourceNorm', 'targetNorm'] as const).map((name) =>
    mean(({ tags }) => tags![name]),
  );
  return { loss, tokens, tags: { loss: tagLoss, sourceNorm, targetNorm } };
}
