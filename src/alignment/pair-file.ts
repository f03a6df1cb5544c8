import { InputError } from '../base/input-error';
import { messages } from '../messages';
import type { SentencePair } from './bitext';

export const splitWords = (side: string): string[] => side.match(/\S+/g) ?? [];

/** Reads fast_align's `a ||| b` lines. Every line gives a pair, even a blank one, so that links keep in step. */
export function parsePairLines(lines: readonly string[], name: string): SentencePair[] {
  return lines.map((line, index) => {
    const sides = line.normalize('NFC').split('|||');
    if (sides.length > 2) throw new InputError(messages.alignment.pairFile.manySeparators(name, index + 1));
    if (sides.length < 2 && line.trim())
      throw new InputError(messages.alignment.pairFile.noSeparator(name, index + 1));
    return { sourceWords: splitWords(sides[0]), targetWords: splitWords(sides[1] ?? '') };
  });
}
