import { expect, it } from 'vitest';
import { creditsOf, earlierCorpora } from './model-note';

const record = {
  corpus: { name: 'Songs', credit: 'By a choir.' },
  origins: [
    { corpus: 'Songs', credit: 'By a choir. With a chorus.' },
    { corpus: 'Songs', credit: 'By a choir.' },
  ],
};

it('says each credit once', () => {
  expect(creditsOf(record)).toEqual(['By a choir. With a chorus.']);
  expect(creditsOf({ ...record, corpus: { credit: 'By a band.' } })).toEqual([
    'By a band.',
    'By a choir. With a chorus.',
  ]);
});

it('says that the pairs are those of the last stage', () => {
  expect(earlierCorpora(record)).toBe('That was the last of 3 stages.');
  expect(earlierCorpora({ ...record, corpus: { name: 'Poems' } })).toBe('Before that: Songs.');
  expect(earlierCorpora({ corpus: record.corpus })).toBe('');
});
