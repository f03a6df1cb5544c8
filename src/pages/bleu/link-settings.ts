/** BLEU's settings, as the link holds them. A parameter that is absent or unknown takes the value in `base`. */
import { useMemo } from 'react';
import { bleuSignature, parseWeights, smoothingNames, type BleuSettings } from '../../metrics/bleu-settings';
import { tokenizerNames } from '../../metrics/tokenizers';
import { useLanguage } from '../../state/language';
import { useParameter, type LinkChanges } from '../../state/link';

export interface LinkSettings {
  /** While the typed weights cannot be used, these have the weights of `base`, and `problem` says why. */
  settings: BleuSettings;
  typedWeights: string[];
  problem?: string;
}

export const noSettings: LinkChanges = {
  weights: undefined,
  smooth: undefined,
  tokenizer: undefined,
  case: undefined,
  effective: undefined,
};

export function useLinkSettings(base: BleuSettings): LinkSettings {
  const weights = useParameter('weights');
  const smooth = useParameter('smooth');
  const tokenizer = useParameter('tokenizer');
  const casing = useParameter('case');
  const effective = useParameter('effective');
  const language = useLanguage();
  return useMemo(() => {
    const typedWeights = weights?.split(',') ?? base.weights.map(String);
    const settings = {
      weights: base.weights,
      smoothing: smoothingNames.find((name) => name === smooth) ?? base.smoothing,
      tokenizer: tokenizerNames.find((name) => name === tokenizer) ?? base.tokenizer,
      lowercase: casing === 'lower',
      effectiveOrder: effective === '1' || (effective !== '0' && base.effectiveOrder),
    };
    try {
      return { typedWeights, settings: { ...settings, weights: parseWeights(typedWeights) } };
    } catch (error) {
      return { typedWeights, settings, problem: (error as Error).message };
    }
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the problem is worded in the language
  }, [base, weights, smooth, tokenizer, casing, effective, language]);
}

export function sameSettings(one: BleuSettings, other: BleuSettings): boolean {
  return bleuSignature(one, 1) === bleuSignature(other, 1);
}
