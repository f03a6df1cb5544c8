/** The two small statistical systems that the lessons' questions ask about. */
import { canineSystem } from '../../statistical/hiero/canine';
import { CANINE } from '../../statistical/hiero/examples';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { viewSentence } from '../../statistical/word/views';
import type { Algorithms } from './algorithms';

export const workedExamples: Pick<Algorithms, 'book' | 'canine'> = {
  async book() {
    const system = await bookSystem();
    return { ...viewSentence(system, BOOK_SENTENCE), weights: system.data.weights };
  },

  canine: async () => (await canineSystem()).tag(CANINE.source).rows,
};
