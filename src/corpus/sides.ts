/** What depends on the script of each side of some pairs. */
import { dominantScript, type Script } from '../text/script';
import type { Pair, Side } from './corpus';

const SCRIPT_SAMPLE = 500;

export function scriptsOf(pairs: readonly Pair[]): Record<Side, Script> {
  const sample = pairs.slice(0, SCRIPT_SAMPLE);
  const scriptOf = (side: Side): Script => dominantScript(sample.map((pair) => pair[side]).join('\n'));
  return { source: scriptOf('source'), target: scriptOf('target') };
}

/** Tatoeba's Chinese export puts English first, and the app translates into English. */
export function looksReversed(pairs: readonly Pair[]): boolean {
  const { source, target } = scriptsOf(pairs);
  return source === 'latin' && target === 'han';
}

/** Traditional Chinese to Simplified. A Japanese side keeps its characters. */
export async function simplify(pairs: readonly Pair[]): Promise<Pair[]> {
  const { Converter } = await import('opencc-js/t2cn');
  // From standard Traditional: the Taiwan tables would damage text that is Simplified already.
  const convert = Converter({ from: 't', to: 'cn' });
  const scripts = scriptsOf(pairs);
  const sideOf = (pair: Pair, side: Side): string =>
    scripts[side] === 'han' ? convert(pair[side]) : pair[side];
  return pairs.map((pair) => ({ source: sideOf(pair, 'source'), target: sideOf(pair, 'target') }));
}
