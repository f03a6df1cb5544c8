import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatNaacl, formatPharaoh } from '../../alignment/link-file';
import fixture from './fixtures/gold-v1.json';
import {
  EMPTY_RECORD,
  goldPairs,
  goldRecordSchema,
  listedSlots,
  toAddress,
  typedSlot,
  undone,
  withAddress,
  withDrawn,
  withImported,
  withoutTyped,
  withTyped,
} from './gold-record';
import { exportLength, readLinkFile } from './import-links';
import { writeLinks } from './link-text';

const pair = (source, target, reference?) => ({
  source,
  target,
  sourceWords: source.split(' '),
  targetWords: target.split(' '),
  reference,
});
const sure = (...links) => ({ sure: links, possible: [] });
const listed = listedSlots([pair('a b', 'x y'), pair('a b', 'x y'), pair('c d', 'z w', sure([0, 0]))]);
const typed = typedSlot(pair('e f g', 'u v'));
const shown = (record, slots = listed) =>
  goldPairs(record, slots).map(({ origin, reference }) => `${origin} ${writeLinks(reference)}`.trim());

it('opens version 1 whole, and no later version', () => {
  const record = goldRecordSchema.parse(fixture);
  expect(record).toEqual(fixture);
  expect(shown(record)).toEqual(['imported 0-1', 'drawn 1-1', 'corpus 0-0', 'drawn 0-0 1?1']);
  expect(goldRecordSchema.safeParse({ ...fixture, version: 2 }).success).toBe(false);
});

it('keeps links with their pair when the corpus lists it elsewhere', () => {
  const record = withDrawn(EMPTY_RECORD, listed[2], sure([1, 1]));
  expect(shown(record, listedSlots([pair('c d', 'z w'), pair('a b', 'x y')]))).toEqual([
    'drawn 1-1',
    'corpus',
  ]);
});

it('lets a file decide for the pairs that it covers, and for no others', () => {
  const drawn = withDrawn(withDrawn(EMPTY_RECORD, listed[0], sure([1, 1])), listed[1], sure([1, 0]));
  expect(shown(withImported(drawn, 'f', [[listed[0], sure([0, 1])]]))).toEqual([
    'imported 0-1',
    'drawn 1-0',
    'corpus 0-0',
  ]);
});

it('replaces a typed translation only if it has no links', () => {
  const retyped = (record) =>
    withTyped(record, { source: typed.source, target: 'new' }).typed.map(({ target }) => target);
  expect(retyped(withTyped(EMPTY_RECORD, { source: typed.source, target: 'old' }))).toEqual(['new']);
  expect(retyped(withDrawn(EMPTY_RECORD, typed, sure([0, 0])))).toEqual(['u v', 'new']);
});

it('undoes one change and keeps a later drawing', () => {
  const slot = fc.constantFrom(listed[0], listed[1], typed);
  const links = fc.constantFrom(undefined, sure(), sure([0, 0]), sure([1, 1]));
  const change = fc.oneof(
    fc.tuple(slot, links).map(
      ([on, drawn]) =>
        (record) =>
          withDrawn(record, on, drawn),
    ),
    fc.constant((record) => withImported(record, 'f', [[listed[0], sure([0, 1])]])),
    fc.constant((record) => withoutTyped(record, typed)),
  );
  const later = (record) => withDrawn(record, listed[2], sure([1, 0]));
  // A typed pair stays in the list once it has been drawn on.
  const linked = (record) => shown(record).filter((line) => line !== 'corpus');
  fc.assert(
    fc.property(fc.array(change, { maxLength: 5 }), change, (earlier, last) => {
      const before = earlier.reduce((record, next) => next(record), EMPTY_RECORD);
      const after = last(before);
      expect(linked(undone(later(after), before, after))).toEqual(linked(later(before)));
    }),
    { seed: 1 },
  );
});

describe('an address', () => {
  it('carries the links of a listed or a typed pair', () => {
    for (const [index, slot] of [
      [1, listed[1]],
      [undefined, typed],
    ]) {
      const address = toAddress('mine', index, { ...slot, reference: sure([1, 1]) });
      const { record, carried } = withAddress(EMPTY_RECORD, address, 'mine', listed);
      expect([carried, shown(record)[index ?? 3]]).toEqual([1, 'drawn 1-1']);
      expect(withAddress(EMPTY_RECORD, address, 'other', listed).carried).toBe(0);
    }
  });

  it.each(['[["mine",0,"0-9"]]', '[["mine",7,"0-0"]]', '[["mine"'])('is damaged: %s', (address) => {
    expect(withAddress(EMPTY_RECORD, address, 'mine', listed)).toEqual({
      record: EMPTY_RECORD,
      carried: 0,
      damaged: true,
    });
  });
});

describe('a link file', () => {
  const pairs = goldPairs(withDrawn(EMPTY_RECORD, typed, sure([2, 1])), listed);
  const read = async (text, scope = 'auto', lines?) => {
    const { isOnePair, references } = await readLinkFile({
      file: new File([text], 'f'),
      scope,
      pairs,
      listing: { pairs: listed, lines },
      inView: pairs[3],
    });
    return references
      .filter(({ sure }) => sure.length)
      .map((links) => `${isOnePair ? 'in view' : links.index}: ${writeLinks(links)}`);
  };

  it.each([
    ['0-1\n', 'auto', ['in view: 0-1']],
    ['0-1\r\n\r\n', 'auto', ['in view: 0-1']],
    ['1 3 1 S\n1 1 2 S\n', 'auto', ['in view: 0-1 2-0']],
    ['0-1\n', 'corpus', ['0: 0-1']],
    ['0-1\n\n\n', 'auto', ['0: 0-1']],
    ['0-1\n1-0\n', 'auto', ['0: 0-1', '1: 1-0']],
  ])('%j, covering %s, gives %j', async (text, scope, given) =>
    expect(await read(text, scope)).toEqual(given),
  );

  const references = pairs.map(({ reference }) => reference);
  it.each([formatPharaoh, formatNaacl])(
    'comes back as it was exported, typed pair and all',
    async (format) => {
      expect(await read(format(references))).toEqual(['2: 0-0', '3: 2-1']);
    },
  );

  it('is told from an export where a skipped line makes the corpus as long', async () => {
    const lines = { places: [0, 2, 3], placeCount: 4, pairCount: 3 };
    expect(await read('0-0\n\n0-1\n1-1\n', 'auto', lines)).toEqual(['0: 0-0', '1: 0-1', '2: 1-1']);
    expect(exportLength({ listing: { pairs: listed, lines }, pairs })).toBe(5);
    expect(await read(`${formatPharaoh(references)}\n`, 'auto', lines)).toEqual(['2: 0-0', '3: 2-1']);
    await expect(read(formatNaacl(references), 'auto', lines)).rejects.toThrow('or your typed pairs');
  });
});
