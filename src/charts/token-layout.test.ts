import { expect, test } from 'vitest';
import { bareGloss } from './token-layout';

test.each([
  ['(done)', 'done'],
  ['library', 'library'],
  ['(to) be (at)', '(to) be (at)'],
])('a caption brackets the gloss %s once', (text, bare) => {
  expect(bareGloss(false, { text, guess: false })).toBe(bare);
});
