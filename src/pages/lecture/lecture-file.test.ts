import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { builtInIds, builtInLecture } from './built-in';
import {
  LIMITS,
  packLecture,
  readLecture,
  readLectureFile,
  strayViews,
  unpackLecture,
  withoutNotes,
  writeLecture,
} from './lecture-file';

const fixture = readFileSync(new URL('./fixtures/lecture-v1.json', import.meta.url), 'utf8');
const changed = (changes) => JSON.stringify({ ...JSON.parse(fixture), ...changes });
const withView = (changes) => changed({ views: [{ title: 'A', address: '#/', minutes: 1, ...changes }] });

describe('a lecture file', () => {
  test('of version 1 opens whole', () => {
    const { title, views } = JSON.parse(fixture);
    expect(readLecture(fixture)).toEqual({ title, views });
  });

  test('of version 2 opens whole, and only a lecture with a question is written as that', () => {
    const second = readFileSync(new URL('./fixtures/lecture-v2.json', import.meta.url), 'utf8');
    for (const json of [fixture, second])
      expect(JSON.parse(writeLecture(readLecture(json)))).toEqual(JSON.parse(json));
  });

  test('opens as editors save it', async () => {
    const windows = `\ufeff${fixture.replaceAll('\n', '\r\n')}`;
    for (const bytes of [Buffer.from(windows), Buffer.from(windows, 'utf16le')])
      expect(await readLectureFile(new Blob([bytes]))).toEqual(readLecture(fixture));
  });

  test.each([
    ['', /not a lecture/],
    [fixture.slice(0, 200), /not a lecture/],
    ['null', /not a lecture/],
    [changed({ format: 'other' }), /not a lecture/],
    [changed({ version: 3 }), /version 3/],
    [changed({ views: 'none' }), /“views” is missing/],
    [changed({ title: undefined }), /“title” is missing/],
    [changed({ views: Array(LIMITS.views + 1).fill(0) }), /at most 200 views/],
    [withView({ minutes: -1 }), /“minutes” of view 1/],
    [withView({ question: '?'.repeat(LIMITS.question + 1) }), /“question” of view 1/],
    [withView({ clicks: 0.5 }), /“clicks” of view 1/],
  ])('is refused with the cause: case %#', (json, message) => {
    expect(() => readLecture(json)).toThrow(message);
  });

  test.each([
    'https://example.org/#/',
    '//example.org',
    'javascript:void 0',
    '/search',
    '#/../x',
    '#/lecture?shared=a',
    ' #/',
  ])('cannot lead to %s', (address) =>
    expect(() => readLecture(withView({ address }))).toThrow(/address of view 1/),
  );

  test('with an address that is no page opens whole, and that view is known', () => {
    const addresses = ['#/', '#/serach', '#/search?k=3', '#/translate', '#/constructor', '#/?solo=links'];
    const views = addresses.map((address) => ({ title: 'A', address, minutes: 1 }));
    const lecture = readLecture(changed({ views }));
    expect(lecture.views).toEqual(views);
    expect(strayViews(lecture)).toEqual([2, 4, 5]);
  });

  test('loses its notes, and nothing else, on its way to others', () => {
    const lecture = readLecture(fixture);
    const { note, ...first } = lecture.views[0];
    expect(withoutNotes(lecture)).toStrictEqual({ ...lecture, views: [first, lecture.views[1]] });
    expect(lecture.views[0].note).toBe(note);
  });

  test('past the limit is refused', async () => {
    await expect(readLectureFile(new Blob([new Uint8Array(LIMITS.bytes + 1)]))).rejects.toThrow(
      /at most 2 MB/,
    );
  });
});

describe('a lecture link', () => {
  test('holds any lecture, in characters that addresses leave alone', () => {
    const text = fc.string({ unit: 'binary', maxLength: 30 });
    const view = fc.record({
      title: text,
      note: text,
      question: text,
      address: fc.constant('#/search?k=3'),
      minutes: fc.nat(600),
    });
    fc.assert(
      fc.property(fc.record({ title: text, views: fc.array(view) }), (lecture) => {
        const packed = packLecture(lecture);
        expect(packed).toMatch(/^[\w-]+$/);
        expect(unpackLecture(packed)).toEqual(lecture);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('is raw deflate in Base64, as zlib writes it', () => {
    expect(unpackLecture(deflateRawSync(fixture).toString('base64url'))).toEqual(readLecture(fixture));
  });

  test('that is cut short, too long, or swells past the limit is refused', () => {
    const packed = packLecture(readLecture(fixture));
    for (const length of [0, 1, 40, packed.length - 8])
      expect(() => unpackLecture(packed.slice(0, length))).toThrow(InputError);
    expect(() => unpackLecture('a'.repeat(LIMITS.link + 1))).toThrow(/too long for a link/);
    expect(() => unpackLecture(deflateRawSync(Buffer.alloc(2 * LIMITS.bytes)).toString('base64url'))).toThrow(
      /at most 2 MB/,
    );
  });
});

describe('the built-in lectures', () => {
  test('take 50 minutes each, but for the tour, and are valid', () => {
    const lectures = builtInIds.map(builtInLecture);
    const lengths = lectures.map(({ id, views }) => [id, sum(views.map(({ minutes }) => minutes))]);
    expect(Object.fromEntries(lengths)).toEqual({
      seq2seq: 50,
      transformers: 50,
      statistical: 50,
      'built-in': 75,
    });
    for (const { title, views } of lectures) {
      expect(readLecture(writeLecture({ title, views }))).toEqual({ title, views });
      expect(strayViews({ title, views })).toEqual([]);
    }
  });

  test('keep each figure of the first release at its place, by which links name it', () => {
    const figures = builtInLecture('built-in').views.map(
      ({ address }) => /solo=(.*)/.exec(decodeURIComponent(address))[1],
    );
    expect(figures.join(' ')).toBe(
      'links word-for-word word-order n-best stacks one-way working,after links phrase-matrix derivation merges step ' +
        'forcing tree tree ngrams score length step attention attention attention scores against restored-tree scores attention',
    );
  });
});
