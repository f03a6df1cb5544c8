import { describe, expect, it } from 'vitest';
import { InputError } from '../base/input-error';
import { readPairs, swapSides } from './read-pairs';

const read = (...contents) =>
  readPairs(
    contents.map((content, index) => ({
      name: `${'abc'[index]}.txt`,
      bytes: typeof content === 'string' ? Buffer.from(content) : content,
    })),
  );
const clean = 'Sit down.\t坐下。\nIt is late.\t很晚了。\n';
const pairs = [
  { source: 'Sit down.', target: '坐下。' },
  { source: 'It is late.', target: '很晚了。' },
];

describe('one tab-separated file', () => {
  it.each([
    ['clean', clean],
    ['a byte order mark and CRLF', '\uFEFF' + clean.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from('\uFEFF' + clean, 'utf16le')],
    ['blank rows', '\n\t\n' + clean.replace('\n', '\n \n') + '\n\n'],
    ['empty columns around it', clean.replace(/^(.+)$/gm, '\t$1\t\t')],
    ['a title and a header', 'My sentences\nEnglish\tChinese\n' + clean],
    ['Anki credit', clean.replaceAll('\n', '\tCC-BY 2.0 (France) Attribution: someone\n')],
    ['Tatoeba ids and a header', 'id\tone\tid\ttwo\n' + clean.replace(/^(.+)\t/gm, '12\t$1\t34\t')],
    ['a line break in a quoted cell', clean.replace('Sit down.', '"Sit\ndown."')],
    ['every cell quoted', clean.replace(/[^\t\n]+/g, '"$&"')],
  ])('reads the same with %s', async (_, content) => expect((await read(content)).pairs).toEqual(pairs));

  it('keeps quotes', async () => {
    const { pairs } = await read('"Hi," he said.\t他说你好。\nGo.\t走。\n"No\t不\nYes.\t是。');
    expect(pairs.map((pair) => pair.source)).toEqual(['"Hi," he said.', 'Go.', '"No', 'Yes.']);
    expect((await read('"Go."\t"走。"\nYes.\t是。')).pairs[0].source).toBe('"Go."');
  });

  it("undoes a spreadsheet's doubled quotes", async () => {
    expect((await read('"""Hi,"" he said."\t他说你好。')).pairs[0].source).toBe('"Hi," he said.');
  });

  it('does not end a line at U+2028 or U+0085', async () => {
    expect((await read('a\u2028b\tc\u0085d')).pairs).toEqual([{ source: 'a\u2028b', target: 'c\u0085d' }]);
  });

  it('lists what it skips by line number', async () => {
    expect(await read(`source\ttarget\n${clean}\nalone\n\t空\nempty\t\na\tb\tc\n`)).toMatchObject({
      pairs,
      skipped: [
        { line: 1, reason: 'column headings' },
        { line: 5, reason: 'no tab' },
        { line: 6, reason: 'one side is empty' },
        { line: 7, reason: 'one side is empty' },
        { line: 8, reason: 'too many tabs' },
      ],
    });
  });
});

describe('two files', () => {
  it('pairs their lines, whatever blank lines end them', async () => {
    expect(await read('Sit down.\nlost\nIt is late.\n\n\n', '坐下。\r\n\r\n很晚了。')).toMatchObject({
      pairs,
      skipped: [{ line: 2, reason: 'one side is empty' }],
    });
  });

  it('swaps sides', async () =>
    expect(swapSides((await read('a', 'b')).pairs)).toEqual((await read('b', 'a')).pairs));
});

it.each([
  ['unequal files', ['a\nb\n', 'x\ny\nz\n'], /2 in a.txt and 3 in b.txt/],
  ['one side alone', ['Well, sit down.\nYes, it is late.\n'], /a.txt seems to have one sentence a line/],
  ['an empty file', [' \n'], /a.txt is empty/],
  ['a binary file', [new Uint8Array([137, 80, 78, 71, 0])], /not UTF-8/],
  ['a zip file', ['PK\x03\x04\0'], /damaged/],
  ['three files', ['a', 'b', 'c'], /You chose 3/],
  ['two tables', [clean, clean], /each is a table/],
  ['three languages', ['tea\tthé\t茶\n'], /which two columns.*3 columns/],
  ['only a header', ['source\ttarget\n'], /No line/],
  ['too many bytes', [new Uint8Array(200e6 + 1)], /200 MB/],
  ['too many lines', ['a\tb\n'.repeat(2e6 + 1)], /2,000,000 lines/],
])('refuses %s', async (_, contents, message) => {
  const error = await read(...contents).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
