import { seemsOtherLanguage } from '../text/other-language';
import { UNKNOWN, type ParallelText } from './parallel-text';

/** Whether a sentence seems to be in another language than a system's source. */
export function isOtherLanguage(system: Pick<ParallelText, 'source' | 'target'>, text: string): boolean {
  return seemsOtherLanguage(text, system.source.data.script, (side) => {
    const words = system[side].read(text).words.filter((word) => /\p{L}/u.test(word));
    return words.filter((word) => system[side].idOf(word) !== UNKNOWN).length / words.length;
  });
}
