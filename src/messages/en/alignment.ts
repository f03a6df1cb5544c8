import { count, plural } from './format';

const excerpt = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

export const alignment = {
  noPairs: (maxWords: number): string =>
    `There is nothing to align: no pair has from 1 to ${maxWords} words on each side.`,
  corpusTooLarge: (cells: number, limit: number): string =>
    `The corpus has ${count(cells)} possible links, and the limit is ${count(limit)}. Use fewer or shorter pairs.`,
  tooLargeForDevice: (megabytes: number, limit: number): string =>
    `An aligner of these pairs would need about ${count(megabytes)} MB, and the limit on this device is ${count(limit)} MB. Train on fewer pairs.`,
  badIterations: (limit: number): string =>
    `The number of iterations must be a whole number from 1 to ${limit}.`,
  sentenceTooLong: (limit: number): string => `A sentence to align may have at most ${limit} words.`,
  emptySide: 'Both sides of the pair need at least one word.',
  directionNotTrained: (direction: 'forward' | 'reverse'): string =>
    `This aligner was not trained in the ${direction} direction.`,
  noStory: 'Only Models 3 and 4 tell this story. Train one of them first.',
  tooLargeByHand: (pairs: number, words: number): string =>
    `To follow every sum, use at most ${pairs} pairs of at most ${words} words a side.`,
  twoLinksForOneWord: (word: string): string =>
    `${excerpt(word)} has more than one link, but in this direction one word generates it.`,
  linkOutsidePair: (source: number, target: number): string =>
    `The link ${source}-${target} lies outside the pair.`,
  unequalCounts: (proposed: number, gold: number): string =>
    `There are links for ${plural(proposed, 'pair')} but gold links for ${plural(gold, 'pair')}.`,

  pairFile: {
    noSeparator: (name: string, line: number): string =>
      `${name}, line ${line}: there is no ||| between the two sentences.`,
    manySeparators: (name: string, line: number): string =>
      `${name}, line ${line}: there is more than one |||.`,
  },

  linkFile: {
    empty: (name: string): string => `${name} has no links.`,
    notPharaoh: (name: string, line: number, text: string): string =>
      `${name}, line ${line}: ${excerpt(text)} is not a link. Write 3-4 for a sure link, and 3?4 or 3p4 for a possible one.`,
    notNaacl: (name: string, line: number, text: string): string =>
      `${name}, line ${line}: ${excerpt(text)} is not a sentence number from 1, two positions, and S or P.`,
    notGiza: (name: string, line: number): string =>
      `${name}, line ${line}: this is not a whole record of GIZA++, which has a heading, a line of words, and a line that begins with NULL.`,
    otherWords: (name: string, line: number, found: number[], wanted: number[]): string =>
      `${name}, line ${line}: its pair has ${found.join(' and ')} words, but the corpus's has ${wanted.join(' and ')}. Open the same tokenised files that GIZA++ was given.`,
    tooManyPairs: (name: string, links: number, pairs: number): string =>
      `${name} has links for ${plural(links, 'pair')}, but only ${count(pairs)} can take links here.`,
    outOfRange: (
      name: string,
      line: number,
      text: string,
      base: number,
      left: number,
      right: number,
    ): string =>
      `${name}, line ${line}: counting from ${base}, ${excerpt(text)} lies outside its pair of ${left} and ${right} words. Check that the links belong to this corpus, with the left side first.`,
    baseAssumed: (name: string): string =>
      `The positions in ${name} could count from 0 or from 1. They were read as counting from 0.`,
  },

  alignerFile: {
    foreign: (name: string): string => `${name} is not an Attention Lab aligner.`,
    tooLarge: (name: string, limit: number): string =>
      `${name} is too large: the limit for an aligner on this device is ${count(limit)} MB.`,
    truncated: (name: string): string => `${name} is cut short. Download or save it again.`,
    newer: (name: string, version: number): string =>
      `${name} is in version ${version} of the aligner format. Open it with a newer Attention Lab.`,
    damaged: (name: string, part: string): string =>
      `${name} is damaged: its part "${part}" is missing or wrong.`,
  },

  command: {
    description: 'Link the words of sentence pairs, and print one line of 0-based i-j links for each pair.',
    file: 'tokenised pairs, one a line, as: left words ||| right words; or in any format that `corpus` reads',
    model: 'train one model, generating the right side from the left (default: the most accurate set-up)',
    iterations: 'EM iterations of each stage',
    agree: 'train both directions together, by agreement',
    reverse: 'generate the left side from the right; links are still written left first',
    symmetrize: 'train both directions and join their links',
    gold: 'score the first pairs against these links (Pharaoh, NAACL or GIZA++ A3), on standard error',
    skipped: {
      empty: (line: number): string => `Line ${line} was skipped: it has an empty side.`,
      tooLong: (line: number, limit: number): string =>
        `Line ${line} was skipped: it has a side of over ${limit} words.`,
    },
    agreementStops:
      'Models 3 and 4 have no exact posteriors, so only the stages before them train by agreement.',
    score: (aer: number, precision: number, recall: number, pairs: number): string =>
      `AER ${aer.toFixed(2)} (precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}, ${plural(pairs, 'pair')})`,
  },
};
