import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitLines } from '../text/lines';
import { formatNaacl, formatPharaoh, parseLinkFile } from './link-file';
import { compareLinks, sortLinks } from './links';
import { linksOf, pairsOf, randomLinks } from './test-corpus';

const pairs = pairsOf('a b c ||| x y z', 'a b ||| x y', 'a ||| x');
const parse = (text, base) => parseLinkFile(splitLines(text), 'gold', pairs, base);
const references = [
  { index: 0, sure: linksOf('0-0 2-1'), possible: linksOf('1-2') },
  { index: 1, sure: linksOf('1-1'), possible: [] },
];

it.each([
  ['0-0 2-1 1?2\n1-1\n', 'pharaoh', 0],
  [' 2-1\t0-0 1P2 0?0 2-1 \r\n1-1\r\n\r\n\r\n', 'pharaoh', 0],
  ['1-1 3-2 2p3\n2-2', 'pharaoh', 1],
  ['1 1 1 S\n1 3 2 S\n1 2 3 P\n2 2 2 S\n', 'naacl', 1],
  ['\n0002 2 2\n0002 1 0 S\n0001\t1\t1\ts\t0.9\n0001 3 2 1\n0001 2 3 p', 'naacl', 1],
])('reads %j', (text, format, base) => {
  expect(parse(text)).toEqual({ format, base, baseAssumed: false, references });
});

it('says when the base is a guess, and takes one that is given', () => {
  expect(parse('1-2')).toMatchObject({ baseAssumed: true, references: [{ sure: [[1, 2]] }] });
  expect(parse('1-2', 1)).toMatchObject({ baseAssumed: false, references: [{ sure: [[0, 1]] }] });
});

it('covers the pairs that the file speaks of', () => {
  const covered = (text) => parse(text).references.map(({ index }) => index);
  expect(covered('\n0-0\n')).toEqual([0, 1]);
  expect(covered('0-0\n\n\n')).toEqual([0, 1, 2]);
  expect(covered('3 1 1 S')).toEqual([2]);
});

it.each([
  ['\n', 'gold has no links'],
  ['0-0\n0:1', 'line 2: "0:1" is not a link'],
  ['1 1 1 S\n0 1 1 S', 'line 2: "0 1 1 S" is not a sentence number'],
  ['0-0\n0-2', 'line 2: counting from 0, "0-2" lies outside its pair of 2 and 2 words'],
  ['1 4 1 S', 'counting from 1, "1 4 1 S" lies outside'],
  ['0-0\n0-0\n0-0\n0-0', 'links for 4 pairs, but only 3 can take links here'],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it('reads back what it writes', () => {
  const six = pairsOf('a b c d e f ||| a b c d e f');
  const property = fc.property(randomLinks, randomLinks, (links, possible) => {
    const sure = [...links, [0, 5]];
    const expected = [{ index: 0, sure: sortLinks(sure), possible: compareLinks(possible, sure).onlyFirst }];
    const drawn = [{ sure, possible }];
    for (const text of [formatPharaoh(drawn), formatPharaoh(drawn, 1, 'p'), formatNaacl(drawn)]) {
      expect(parseLinkFile(splitLines(text), 'gold', six).references).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 8 });
});

describe('a corpus whose second line was skipped', () => {
  const corpus = { places: [0, 2, 3], placeCount: 4, pairCount: 3 };
  const whole = [...references, { index: 2, sure: linksOf('0-0'), possible: [] }];
  const over = (text, given = pairs) =>
    parseLinkFile(splitLines(text), 'gold', given, undefined, corpus).references;

  it.each([
    ['a line for each line', '0-0 2-1 1?2\n\n1-1\n0-0\n'],
    ['links on the skipped line', '0-0 2-1 1?2\n7-7\n1-1\n0-0\n'],
    ['a line for each pair', '0-0 2-1 1?2\n1-1\n0-0\n'],
    ['a line for each pair, and a blank one', '0-0 2-1 1?2\n1-1\n0-0\n\n'],
    ['the numbers of its lines', '1 1 1\n1 3 2\n1 2 3 P\n3 2 2\n4 1 1'],
  ])('takes a file with %s', (_, text) => expect(over(text)).toEqual(whole));

  it('takes a line for each line when the last pair has no links', () =>
    expect(over('0-0 2-1 1?2\n\n1-1\n\n')).toEqual([...references, { index: 2, sure: [], possible: [] }]));

  it('takes the links of the pairs given, when the corpus has more', () =>
    expect(over('0-0 2-1 1?2\n\n1-1\n0-0\n', pairs.slice(0, 2))).toEqual(references));

  it('refuses a file with more lines than the corpus', () =>
    expect(() => over('0-0\n'.repeat(5))).toThrow('links for 5 pairs, but only 4'));
});

describe("GIZA++'s A3 files", () => {
  const record = (number, words, links) =>
    `# Sentence pair (${number}) source length 0 target length 0 alignment score : 1e-05\n${words} \n${links} \n`;
  const forward =
    record(1, 'x y z', 'NULL ({ 3 }) A ({ 1 }) b ({ }) c ({ 2 })') + record(3, 'x', 'NULL ({ 1 }) a ({ })');
  const reverse =
    record(1, 'a b c', 'NULL ({ 2 }) x ({ 1 }) y ({ 3 }) z ({ })') + record(3, 'a', 'NULL ({ 1 }) x ({ })');

  it.each([forward, reverse])('reads either direction, case %#', (text) =>
    expect(parse(text).references).toEqual([
      { index: 0, sure: linksOf('0-0 2-1'), possible: [] },
      { index: 2, sure: [], possible: [] },
    ]),
  );

  it.each([
    [forward.slice(0, -4), 'line 4: this is not a whole record'],
    [
      record(2, 'x y .', 'NULL ({ }) a ({ 1 }) b ({ 2 3 })'),
      "has 2 and 3 words, but the corpus's has 2 and 2",
    ],
    [record(3, 'x', 'NULL ({ }) a ({ 2 })'), '"1-2" lies outside'],
  ])('refuses case %#', (text, message) => expect(() => parse(text)).toThrow(message));
});
