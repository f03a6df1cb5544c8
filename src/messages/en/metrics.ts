import { plural } from './format';

const lines = (count: number): string => plural(count, 'line');

interface BleuSummary {
  score: number;
  precisions: number[];
  brevityPenalty: number;
  candidateLength: number;
  referenceLength: number;
  signature: string;
}

export const metrics = {
  source: 'The source',
  outputs: 'The output',
  references: 'the reference',
  noReference: 'A score needs at least one reference.',
  tooFewSystems: 'A comparison needs at least two systems.',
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
  mixedAccents:
    'Accented letters are stored as one character in some places and as a letter plus an accent in others. They look alike but do not match. Convert all the text to Unicode NFC.',
  suggestTokenizer: {
    zh: 'The reference looks Chinese, and this tokeniser takes a run of characters for one word. Use the zh tokeniser.',
    char: 'The reference is written without spaces, and this tokeniser takes a run of characters for one word. Use the char tokeniser.',
  },

  presets: {
    clipping: {
      title: 'A repeated word',
      lesson:
        'Every word of the first candidate is in a reference, but each counts only as often as one reference has it.',
    },
    brevity: {
      title: 'A very short output',
      lesson:
        'All that the first candidate says is right, so its precisions are perfect. Only the brevity penalty sees what it left out.',
    },
    paraphrase: {
      title: 'A good paraphrase',
      lesson:
        'The first candidate means the same as the reference and the second means the opposite. BLEU counts shared words, so it prefers the second.',
    },
    flip: {
      title: 'A ranking that flips',
      lesson:
        'With both references the first candidate wins. Turn off the second reference and it loses, though neither candidate changed.',
    },
  },

  diagnosis: {
    blank: 'Enter a value for this step.',
    unreadable: 'Enter a number, such as 3/5, 0.6 or 60.',
    unexplained: 'That is not the value. Work through this step again, and keep at least two decimals.',
    'no-clipping':
      'It looks as if you did not clip. An n-gram counts at most as often as it occurs in one reference.',
    'summed-references':
      'It looks as if you added up the counts in the references. Clip at the largest count in any one of them.',
    'one-reference': 'It looks as if you used one reference only. Each n-gram may match in any of them.',
    'distinct-ngrams':
      'It looks as if you counted each different n-gram once. The total counts every occurrence, repeats too.',
    'divided-by-words':
      'It looks as if you divided by the number of words. A sentence has one bigram fewer than it has words.',
    'divided-by-reference':
      'It looks as if you divided by the n-grams of the reference. Precision divides by those of the candidate.',
    'wrong-reference-length':
      'It looks as if you took the wrong reference length. Take the one closest to the length of the candidate, and the shorter on a tie.',
    'penalty-skipped':
      'The candidate is shorter than the closest reference, so the penalty is below 1: exp(1 − r/c).',
    'penalty-when-long':
      'The penalty is never above 1. It is exactly 1 when the candidate is at least as long as the closest reference.',
    'inverted-ratio':
      'It looks as if you swapped the lengths. The penalty is exp(1 − r/c) if the candidate is shorter than the reference, and 1 if not.',
    'plain-ratio':
      'That is the ratio of the lengths. The penalty is exp(1 − r/c) if the candidate is shorter than the reference, and 1 if not.',
    'no-penalty': 'That is the mean of the precisions. Now multiply it by the brevity penalty.',
    'arithmetic-mean':
      'It looks as if you took the arithmetic mean of the precisions. BLEU takes the geometric mean: √(p₁ · p₂).',
    'no-weights':
      'It looks as if you left out the weights. Each precision is raised to the power ½, so take the square root of their product.',
    'quarter-weights': 'It looks as if you used weights of ¼. Here there are two orders, and each weighs ½.',
    'base-ten':
      'It looks as if you took logarithms to base 10. The formula has exp, so it needs the natural logarithm.',
    'no-exponential':
      'It looks as if you stopped at the sum of the logarithms. Apply exp to it, then multiply by the penalty.',
  },

  command: {
    description: 'score the translations on standard input, one a line, with corpus BLEU',
    references: 'reference files, each with one line for every translation, or WMT test sets in SGML or XML',
    tokenize: 'how to split the text: zh for Chinese, char for other scripts without spaces',
    lowercase: 'ignore case',
    smooth: 'what to do about an n-gram order with no match',
    weights: 'one weight for each n-gram order, adding up to 1',
    effectiveOrder: 'leave out the n-gram orders that the output is too short to have',
    noEffectiveOrder: 'keep those orders with --sentence-level too',
    sentenceLevel: 'print a score for each sentence, one a line, with the effective order',
    addEffectiveOrder: 'Add --effective-order to use it.',
    signature: (signature: string): string => `Signature: ${signature}`,
    json: 'print the unrounded result as JSON',
    result: (summary: BleuSummary): string =>
      [
        `BLEU = ${summary.score.toFixed(2)}`,
        `Precisions: ${summary.precisions.map((precision) => precision.toFixed(1)).join(' / ')}`,
        `Brevity penalty: ${summary.brevityPenalty.toFixed(3)} (candidate length ${summary.candidateLength}, reference length ${summary.referenceLength})`,
        `Signature: ${summary.signature}`,
      ].join('\n'),
  },
};
