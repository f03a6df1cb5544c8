import { count } from './format';

export const corpus = {
  wrongFileCount: (files: number): string =>
    `Choose one tab-separated file, or two files that match line by line. You chose ${files}.`,
  tooLarge: (megabytes: number): string => `That is more than ${megabytes} MB of text. Use a part of it.`,
  tooManyLines: (name: string, limit: number): string =>
    `${name} has more than ${count(limit)} lines. Use a part of it.`,
  archive: (name: string): string =>
    `${name} is an archive or a workbook, not text. Unpack it, or save it as tab-separated text.`,
  emptyFile: (name: string): string => `${name} is empty.`,
  noTabs: (name: string): string =>
    `${name} is not tab-separated. Put a tab between each sentence and its translation, or choose two files that match line by line.`,
  unclearColumns: (name: string, line: number, columns: number): string =>
    `${name} has ${columns} columns (see line ${line}), and it is not clear which two to use. Keep only the sentence and its translation.`,
  twoTables: (first: string, second: string): string =>
    `${first} and ${second} are both tab-separated. Choose one of them.`,
  unequalLines: (first: string, firstLines: number, second: string, secondLines: number): string =>
    `The files must match line by line, but their line counts are ${count(firstLines)} in ${first} and ${count(secondLines)} in ${second}.`,
  noPairs: (name: string): string => `No line of ${name} has both a sentence and a translation.`,
  skipped: {
    header: 'column headings',
    noTab: 'no tab',
    emptySide: 'one side is empty',
    extraColumns: 'too many tabs',
    noIds: 'sentence numbers are missing',
  },
  tooFewPairs: (found: number, needed: number): string =>
    `Training needs at least ${needed} different sentence pairs, and this has ${found}.`,
  cannotSplit:
    'These pairs repeat the same few sentences, so none can be set aside to test the model fairly.',
};
