import { dominantScript, type Script } from './script';

/** How much better the target vocabulary must fit before we say so. */
const MARGIN = 0.3;

/**
 * Whether a text seems to be in another language than a translator's source, which is written in `script`.
 * `fit` gives the share of the text's words that one side's vocabulary holds.
 */
export function seemsOtherLanguage(
  text: string,
  script: Script,
  fit: (side: 'source' | 'target') => number,
): boolean {
  const own = dominantScript(text);
  if (own === 'none' || script === 'none') return false;
  return own !== script || fit('target') > fit('source') + MARGIN;
}
