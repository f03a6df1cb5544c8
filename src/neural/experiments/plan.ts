/** What an experiment trains. Free of TensorFlow.js, so that the page can import it. */
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { attentionKinds, cellKinds, families, positionKinds, ruleSides, wirings } from '../settings';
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
  /** From here on with defaults, since older links and recordings end sooner. */
  rules: z.enum(ruleSides).default('none'),
  family: z.enum(families).default('recurrent'),
  /** On each side. */
  layers: z.enum(['1', '2', '3', '4']).default('1'),
  heads: z.enum(['1', '2', '4', '8']).default('4'),
  positions: z.enum(positionKinds).default('sinusoidal'),
});
export type Variant = z.infer<typeof variantSchema>;
export const variantKeys = variantSchema.keyof().options;

const FOREIGN_KEYS = { recurrent: ['heads', 'positions'], transformer: ['attention', 'cell', 'wiring'] };

/** The keys that mean something in a variant's family, with the family first. */
export function keysOf({ family }: Variant): (keyof Variant)[] {
  return ['family', ...variantKeys.filter((key) => key !== 'family' && !FOREIGN_KEYS[family].includes(key))];
}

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
  family: 'recurrent',
  layers: '1',
  heads: '4',
  positions: 'sinusoidal',
};
const usualTransformer: Variant = { ...usualVariant, family: 'transformer', layers: '2' };

function varying<Key extends keyof Variant>(
  key: Key,
  values: Variant[Key][],
  epochs: number,
  usual = usualVariant,
): Plan {
  return { variants: values.map((value) => ({ ...usual, [key]: value })), epochs, seeds: 3 };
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
  families: { variants: [usualVariant, usualTransformer], epochs: 2, seeds: 3 },
  heads: varying('heads', ['1', '2', '8'], 2, usualTransformer),
  depth: varying('layers', ['1', '2', '3'], 2, usualTransformer),
  positions: varying('positions', [...positionKinds], 2, usualTransformer),
} satisfies Record<ExperimentName, Plan>;

/** A variant as one word, for links. An RNN of one layer needs nothing from its family on. */
export function formatVariant(variant: Variant): string {
  const isPlain = variant.family === 'recurrent' && variant.layers === '1';
  return variantKeys
    .slice(0, isPlain ? variantKeys.indexOf('family') : undefined)
    .map((key) => variant[key])
    .join('.');
}

/** Equal for twins, which differ in nothing that their family heeds. */
export function identityOf(variant: Variant): string {
  return keysOf(variant)
    .map((key) => variant[key])
    .join('.');
}

/** Equal for variants that differ only in how they decode, and so share one trained model. */
export function trainingKey(variant: Variant): string {
  return identityOf({ ...variant, width: '1' });
}

export function countTrainings({ variants, seeds }: Plan): number {
  return new Set(variants.map(trainingKey)).size * seeds;
}

/** Names each variant by what sets it apart from the others. */
export function variantNames(variants: readonly Variant[]): string[] {
  const { values, join } = messages.compare.variant;
  return variants.map((variant) => {
    // Each family has its usual depth, so across families a depth is named only where it varies within one.
    const rivalsIn = (key: keyof Variant): Variant[] =>
      variants.filter((other) =>
        key === 'layers' ? other.family === variant.family : keysOf(other).includes(key),
      );
    const differing = keysOf(variant).filter((key) =>
      rivalsIn(key).some((other) => other[key] !== variant[key]),
    );
    return join(differing.map((key) => (values[key] as Record<string, string>)[variant[key]]));
  });
}
