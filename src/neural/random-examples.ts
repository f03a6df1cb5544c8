import { range } from '../base/arrays';
import type { Random } from '../base/random';
import { END } from '../text/special-tokens';
import type { Example } from './batch';
import { isFused, type NetworkShape } from './settings';
import { TAG_CODES } from './tag-code';

/** One example for each [source length, target length], END not counted. */
export function randomExamples(shape: NetworkShape, lengths: [number, number][], random: Random): Example[] {
  const sentence = (length: number, vocabulary: number): number[] => [
    ...range(length).map(() => END + 1 + random.integer(vocabulary - END - 1)),
    END,
  ];
  return lengths.map(([source, target]) => ({
    source: sentence(source, shape.sourceVocabulary),
    target: sentence(target, shape.targetVocabulary),
    tags: isFused(shape) ? range(source + 1).map(() => random.integer(TAG_CODES)) : undefined,
  }));
}
