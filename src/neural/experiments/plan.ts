/** What an experiment trains. Free of TensorFlow.js, so that the page can import it. */
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { attentionKinds, cellKinds, ruleSides, wirings } from '../settings';
import { experimentNames, MAX_EPOCHS, MAX_SEEDS, type ExperimentName } from './names';

export { experimentNames, MAX_EPOCHS, MAX_SEEDS, type ExperimentName };

/** All that may differ between the runs of one experiment. */
export const variantSchema = z.object({
  attention: z.enum(attentionKinds),
  cell: z.enum(cellKinds),
  wiring: z.enum(wirings),
  size: z.enum(['half', 'usual', 'double']),
  /** The target's vocabulary: room for every frequent word, or a small one of whole words or of BPE pieces. */
  vocabulary: z.enum(['full', 'words', 'bpe']),
  /** The percentage of the training pairs that it may see. */
  data: z.enum(['2', '10', '25', '100']),
  width: z.enum(['1', '2', '4', '8', '16']),
  /** Last and with a default, since older links and recordings lack it. */
  rules: z.enum(ruleSides).default('none'),
});
export type Variant = z.infer<typeof variantSchema>;
export const variantKeys = variantSchema.keyof().options;

/** More than this many could not be told apart in a figure. */
export const MAX_SYSTEMS = 6;

export const planSchema = z.object({
  variants: z.array(variantSchema).min(2).max(MAX_SYSTEMS),
  /** The budget, in passes over the whole training set. A run on part of the data makes more passes over that. */
  epochs: z.int().min(1).max(MAX_EPOCHS),
  /** Every variant is trained once with each seed from 1 to this. */
  seeds: z.int().min(1).max(MAX_SEEDS),
});
export type Plan = z.infer<typeof planSchema>;

export const usualVariant: Variant = {
  attention: 'additive',
  cell: 'gru',
  wiring: 'attend-first',
  size: 'usual',
  vocabulary: 'full',
  data: '100',
  width: '1',
  rules: 'none',
};

function varying<Key extends keyof Variant>(key: Key, values: Variant[Key][], epochs: number): Plan {
  return { variants: values.map((value) => ({ ...usualVariant, [key]: value })), epochs, seeds: 3 };
}

/** On a generated corpus, attention models are near 100 after four epochs, so most budgets stop short of that. */
export const experiments = {
  bottleneck: varying('attention', ['none', 'additive'], 4),
  attention: varying('attention', ['dot', 'multiplicative', 'additive'], 2),
  cells: varying('cell', ['rnn', 'gru', 'lstm'], 2),
  vocabulary: varying('vocabulary', ['words', 'bpe'], 2),
  data: varying('data', ['2', '10', '100'], 2),
  beam: varying('width', ['1', '2', '4', '16'], 1),
  rules: varying('rules', ['none', 'single', 'dual'], 1),
} satisfies Record<ExperimentName, Plan>;

/** A variant as one word, for links and for telling twins. */
export function formatVariant(variant: Variant): string {
  return variantKeys.map((key) => variant[key]).join('.');
}

/** Equal for variants that differ only in how they decode, and so share one trained model. */
export function trainingKey(variant: Variant): string {
  return formatVariant({ ...variant, width: '1' });
}

export function countTrainings({ variants, seeds }: Plan): number {
  return new Set(variants.map(trainingKey)).size * seeds;
}

/** Names each variant by what sets it apart from the others. */
export function variantNames(variants: readonly Variant[]): string[] {
  const { values, join } = messages.compare.variant;
  const differing = variantKeys.filter((key) => variants.some((other) => other[key] !== variants[0][key]));
  return variants.map((variant) =>
    join(differing.map((key) => (values[key] as Record<string, string>)[variant[key]])),
  );
}
