import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutMarker } from './bpe';
import { normalize } from './normalize';
import { Survey } from './survey';
import { learnTokenizer } from './tokenizer';

const train = ['The low wall.', 'The lower wall is the newest.', 'A slow, slower, slowest show.'];

it('cuts as the tokenisers that training learns', async () => {
  const survey = await Survey.of(train, ['The lowest shelf.']);
  for (const vocabularySize of [12, 25, 100]) {
    for (const { kind, tokens, ...figures } of survey.cut('The Lowest showers', vocabularySize).kinds) {
      const tokenizer = await learnTokenizer(train, { kind, vocabularySize });
      const heldOut = tokenizer.encode('The lowest shelf.');
      expect(tokens).toEqual(tokenizer.encode('The Lowest showers'));
      expect(figures).toEqual({
        vocabularySize: tokenizer.size,
        tokensPerSentence: heldOut.length,
        unknownShare: heldOut.filter(({ unknown }) => unknown).length / heldOut.length,
      });
    }
  }
});

it('plays merges with their counts, and ends on the tokens', async () => {
  const { steps, kinds } = (await Survey.of(train, train)).cut('slower wall', 100);
  // low, lower, slow, slower, slowest and show.
  expect(steps[1].merge).toEqual({ left: '##o', right: '##w', rank: 0, count: 6 });
  expect(steps[1].words[0]).toEqual(['s', '##l', '##ow', '##e', '##r']);
  expect(steps.at(-1).words.flat().map(withoutMarker)).toEqual(kinds[2].tokens.map(({ text }) => text));
});

it('measures coverage of held-out words', async () => {
  const coverage = (await Survey.of(['a a a b b c'], ['a b c d'])).coverage(2);
  expect(coverage).toEqual({
    distinctWords: 3,
    seenOnce: 1,
    unknown: 0.5,
    unseen: 0.25,
    curve: [0, 1, 2, 3].map((words) => [words, words / 4]),
  });
});

it('normalises Latin text the same by its short cut', () => {
  const latin = fc.string({
    unit: fc
      .oneof(fc.constant(32), fc.integer({ min: 0, max: 0x160 }))
      .map((code) => String.fromCharCode(code)),
    maxLength: 4,
  });
  // A soft hyphen is dropped, and forces the long way.
  fc.assert(
    fc.property(latin, (text) => normalize(text) === normalize(`\u00AD${text}`)),
    { seed: 1, numRuns: 5000 },
  );
});
