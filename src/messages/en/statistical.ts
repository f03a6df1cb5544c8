import { count } from './format';

export const statistical = {
  name: 'Statistical',
  title: 'How did translation work before neural networks?',
  errors: {
    tooLong: (words: number, most: number) =>
      `This sentence has ${count(words)} words, and the word-based system takes up to ${count(most)}.`,
    badOrder: (most: number) => `The order of the language model is a whole number from 1 to ${most}.`,
  },
};
