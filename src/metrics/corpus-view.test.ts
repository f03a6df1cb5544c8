import { expect, test } from 'vitest';
import { corpusSettings } from './bleu-settings';
import { reportCorpus } from './corpus-report';
import { overviewOf, sentenceRows } from './corpus-view';

const segments = [
  ['tea', 'tea is very hot'],
  ['we like green tea', 'we like green tea'],
  ['he reads old books today', 'she sells new cars'],
  ['good night', 'good night'],
].map(([candidate, reference]) => ({ candidate, references: [reference] }));
const report = reportCorpus(segments, corpusSettings);

test('the overview bands the scores, with 100 in the last band, and counts what sets sentences apart', () => {
  expect(overviewOf(report)).toMatchObject({
    size: 4,
    bands: [2, 0, 0, 0, 0, 0, 0, 0, 0, 2],
    unmatched: 1,
    short: 1,
  });
});

test.each([
  ['line', true, [4, 3, 2, 1]],
  ['length', false, [1, 4, 2, 3]],
  ['bleu', false, [3, 1, 2, 4]],
  ['bleu', true, [2, 4, 1, 3]],
])('rows sort by %s (descending: %s), and ties keep their order', (sort, descending, lines) => {
  const rows = sentenceRows(segments, report, { sort, descending, first: 0, count: 10 });
  expect(rows.map(({ line }) => line)).toEqual(lines);
});

test('a page of rows has the text and counts of its own lines', () => {
  expect(
    sentenceRows(segments, report, { sort: 'bleu', descending: false, first: 1, count: 1 }),
  ).toMatchObject([
    { line: 1, candidate: 'tea', bleu: expect.closeTo(4.9787, 4), counts: { matches: [1, 0, 0, 0] } },
  ]);
});
