const lines = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'line' : 'lines'}`;

export const metrics = {
  outputs: 'The output',
  references: 'the reference',
  noReference: 'A score needs at least one reference.',
  noSentences: (name: string): string => `${name} has no lines, so there is nothing to score.`,
  unequalLines: (name: string, count: number, otherName: string, otherCount: number): string =>
    `${name} has ${lines(count)}, but ${otherName} has ${lines(otherCount)}. Each sentence needs one line in both.`,
  badWeight: (order: number, text: string): string =>
    `The weight of order ${order} must be a number from 0 to 1, such as 0.5 or 1/3, not ${JSON.stringify(text)}.`,
  tooManyWeights: (count: number, limit: number): string =>
    `There are ${count} weights, one for each n-gram order, but the highest order is ${limit}.`,
  weightSum: (total: number): string =>
    `The weights of the n-gram orders must add up to 1, but they add up to ${Number(total.toFixed(4))}.`,

  zero: {
    'empty-candidate': 'BLEU is 0 because the candidate is empty.',
    'empty-reference': 'BLEU is 0 because the reference is empty, so nothing can match.',
    'too-short': (order: number): string =>
      `BLEU is 0 because the candidate is too short to have a ${order}-gram, and one precision of 0 makes the whole product 0. The effective order leaves such orders out.`,
    'no-match': (order: number): string =>
      order === 1
        ? 'BLEU is 0 because no token of the candidate is in a reference.'
        : `BLEU is 0 because no ${order}-gram of the candidate is in a reference, and one precision of 0 makes the whole product 0. Smoothing avoids that.`,
    brevity:
      'BLEU is 0 because the candidate is so short beside the reference that the brevity penalty rounds to 0.',
  },
  suggestTokenizer: {
    zh: 'The reference looks Chinese, and this tokeniser takes a run of characters for one word. Use the zh tokeniser.',
    char: 'The reference is written without spaces, and this tokeniser takes a run of characters for one word. Use the char tokeniser.',
  },
};
