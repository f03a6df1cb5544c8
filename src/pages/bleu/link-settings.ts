/** BLEU's settings, as the link holds them. A parameter that is absent or unknown takes the value in `base`. */
import { bleuSignature, parseWeights, type BleuSettings } from '../../metrics/bleu-settings';
import { useLinked, type Changes } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';

export interface LinkSettings {
  /** While the typed weights cannot be used, these have the weights of `base`, and `problem` says why. */
  settings: BleuSettings;
  typedWeights: string[];
  problem?: string;
}

export const noSettings: Changes<typeof bleuLink> = {
  weights: undefined,
  smooth: undefined,
  tokenizer: undefined,
  case: undefined,
  effective: undefined,
};

export function useLinkSettings(base: BleuSettings): LinkSettings {
  const typedWeights = useLinked(bleuLink, 'weights')?.split(',') ?? base.weights.map(String);
  const settings = {
    weights: base.weights,
    smoothing: useLinked(bleuLink, 'smooth') ?? base.smoothing,
    tokenizer: useLinked(bleuLink, 'tokenizer') ?? base.tokenizer,
    lowercase: useLinked(bleuLink, 'case') === 'lower',
    effectiveOrder: useLinked(bleuLink, 'effective') ?? base.effectiveOrder,
  };
  try {
    return { typedWeights, settings: { ...settings, weights: parseWeights(typedWeights) } };
  } catch (error) {
    return { typedWeights, settings, problem: (error as Error).message };
  }
}

export function sameSettings(one: BleuSettings, other: BleuSettings): boolean {
  return bleuSignature(one, 1) === bleuSignature(other, 1);
}
