import { count } from './format';

export const generated = {
  names: {
    'zh-en': 'Chinese → English (generated)',
    'fr-en': 'French → English (generated)',
    dates: 'Date conversion (generated)',
    reversal: 'Letter reversal (generated)',
  },
  descriptions: {
    'zh-en':
      'Everyday sentences from a small grammar, in which times, places and 的 clauses move to the other side of the verb or noun.',
    'fr-en':
      'Everyday sentences from a small grammar, in which adjectives, object pronouns and ne … pas change places.',
    dates: 'Dates as people write them, converted one character at a time to the form 2026-12-25.',
    reversal: 'Letters to be repeated backwards, so that good attention draws one diagonal line.',
  },
  badTrainSize: (limit: number): string =>
    `The number of training sentences must be a whole number from 1 to ${count(limit)}.`,
};
