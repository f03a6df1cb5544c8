import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../base/input-error';
import { readPairs } from '../read-pairs';
import { readRealData, realDataFolder } from '../real-data';
import { fileOf, sheetOf, workbookOf, zipOf } from '../test-files';

const read = (name, content, options?) => readPairs([fileOf(name, content)], options);
const rowsOf = async (...given) => (await read(...given)).pairs.map(({ source, target }) => [source, target]);

const rows = [
  ['Well, sit down.', '好，坐下。'],
  ['He said "no"; I left.', '他说不，我走了。'],
  ['The café & bar is shut.', '咖啡馆关了。'],
];
const lines = (write) => `${rows.map(write).join('\n')}\n`;
const tabs = lines((row) => row.join('\t'));
const csv = (table, delimiter = ',') => Papa.unparse(table, { delimiter });
const headed = [['English', 'Chinese'], ...rows];
const jsonl = lines(([en, zh]) => JSON.stringify({ translation: { en, zh } }));
const tuv = (language, text) => `<tuv xml:lang="${language}"><seg>${text.replace('&', '&amp;')}</seg></tuv>`;
const tmx = `<tmx><header srclang="EN"/><body>${lines(([en, zh]) => `<tu>${tuv('zh_CN', zh)}${tuv('en', en)}</tu>`)}</body></tmx>`;
const workbook = workbookOf({ Notes: sheetOf([['Read me']]), Pairs: sheetOf([['Week 1'], [], ...headed]) });
const gzip = (content) => gzipSync(fileOf('', content).bytes);

it.each([
  ['a.csv', csv(rows)],
  ['no ending', csv(headed)],
  ['semicolons.csv', `\uFEFFsep=;\r\n${csv(headed, ';')}\r\n;\r\n;`],
  ['old mac.csv', csv(headed).replaceAll('\r\n', '\r')],
  ['titled.csv', csv([['Week 1', ''], ['Saved by', 'Ann'], [], ...headed])],
  ['spaced.csv', lines((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(', '))],
  ['broken cell.csv', csv(rows).replace('sit down', 'sit\r\ndown')],
  ['decomposed.csv', csv(rows).normalize('NFD')],
  ['pandas.csv', csv([['', 'left', 'right'], ...rows.map((row, index) => [index, ...row])])],
  ['roles.csv', csv([['note', 'target_text', 'source_text'], ...rows.map(([en, zh]) => ['easy', zh, en])])],
  ['joined.csv', csv([...headed.slice(0, 2), headed[0], ...headed.slice(2)])],
  ['tabs.csv', csv(headed, '\t')],
  ['tab in a cell.tsv', csv(rows, '\t').replace('Well, sit down.', '"Well,\tsit down."')],
  ['anki.txt', `#separator:tab\n#html:false\n${tabs}`],
  ['tagged anki.txt', lines((row) => `${row.join('\t')}\tCC-BY 2.0\teasy`)],
  ['odd ids.tsv', lines(([en, zh], index) => `${index ? '1.2E+05' : 'n/a'}\t${en}\t7\t${zh}`)],
  ['a.src-tgt', lines((row) => row.join('  ||| '))],
  ['a.jsonl', jsonl],
  ['fields.jsonl', lines(([src, tgt], id) => JSON.stringify({ id, tgt, src, checked: true }))],
  [
    'array.json',
    JSON.stringify(
      rows.map(([a, b]) => ({ a, b })),
      null,
      2,
    ),
  ],
  ['lists.json', JSON.stringify(rows)],
  ['a.tmx', tmx],
  ['utf-16.tmx', Buffer.from(`\uFEFF${tmx}`, 'utf16le')],
  ['a.xlsx', workbook],
  ['a.tmx.gz', gzip(tmx)],
  ['two members.gz', Buffer.concat([gzip(tabs.slice(0, 9)), gzip(tabs.slice(9))])],
  [
    'mac.zip',
    zipOf({
      'a/': '',
      '__MACOSX/a/._a.csv': '\0',
      'a/.DS_Store': '\0',
      'a/_about.txt': 'x',
      'a/a.csv': csv(rows),
    }),
  ],
  [
    'opus.zip',
    zipOf({ README: 'x', 'a.en': lines(([en]) => en), 'a.zh': lines(([, zh]) => zh), 'a.ids': '1' }),
  ],
  ['stored.zip', zipSync({ 'a.txt': Buffer.from(tabs) }, { level: 0 })],
  ['nested.zip', zipOf({ 'a.xlsx': workbook })],
])('reads %s as the clean file', async (name, content) => expect(await rowsOf(name, content)).toEqual(rows));

it('reads back any CSV that Papa Parse writes', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab",;| 字'), maxLength: 8 })
    .map((text) => `${text}x`.trim());
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom('commas', 'semicolons'),
      async (table, format) => {
        expect(await rowsOf('a.csv', csv(table, format === 'commas' ? ',' : ';'), { format })).toEqual(table);
      },
    ),
    { seed: 1 },
  );
});

it('lets no stray quote swallow the lines after it, and counts lines inside cells', async () => {
  const { pairs, skipped } = await read('a.csv', '"No,不\n"Two\nlines",两行\nYes,是\nWell, no,不\nalone\n');
  expect(pairs.map(({ source }) => source)).toEqual(['"No', 'Two lines', 'Yes']);
  expect(skipped).toEqual([
    { line: 5, reason: 'too many commas outside quotes' },
    { line: 6, reason: 'no comma' },
  ]);
});

it('lists bad JSON lines, and takes __proto__ as a field', async () => {
  const { pairs, skipped } = await read(
    'a.jsonl',
    '{"__proto__":"a","b":"c"}\n{"b":\n\n{"b":"d","__proto__":null}',
  );
  expect(pairs).toEqual([{ source: 'a', target: 'c' }]);
  expect(skipped.map(({ line }) => line)).toEqual([2, 4]);
});

it('keeps the direction when the first record lacks a field', async () =>
  expect(await rowsOf('a.jsonl', `{"translation": {"zh": "茶"}}\n${jsonl}`)).toEqual(rows));

it('keeps a word list whole, though an entry looks like headings', async () =>
  expect(await rowsOf('a.txt', 'tea\tthé\nsource\tsource\nwater\teau')).toHaveLength(3));

it('drops formatting codes from TMX, and keeps the words they mark', async () => {
  const marked = tmx.replace('sit down', '<bpt>&lt;b></bpt>sit<ept>&lt;/b></ept> <ph>x</ph> <hi>down</hi>');
  expect(await rowsOf('a.tmx', marked)).toEqual(rows);
});

it('reads shared, rich and dated cells where their references put them', async () => {
  const strings = '<si><r><t>New </t></r><r><t>Year_x000A_Day</t></r><rPh><t>x</t></rPh></si>';
  const sheet = '<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" s="1"><f>A1</f><v>36526</v></c></row>';
  expect(await rowsOf('a.xlsx', workbookOf({ A: sheet }, strings), { columns: ['2', '3'] })).toEqual([
    ['New Year Day', '2000-01-01'],
  ]);
});

describe('options', () => {
  const swapped = rows.map((row) => row.toReversed());
  it.each([
    ['a.txt', tabs, '2,1'],
    ['a.csv', csv(headed), 'CHINESE,english'],
    ['a.csv', csv(headed), 'zh,eng'],
    ['a.csv', csv([['mine', 'yours'], ...rows]), 'yours,mine'],
    ['a.jsonl', jsonl, 'zh,en'],
    ['a.tmx', tmx, 'zh,EN'],
    ['a.zip', zipOf({ 'a.en': lines(([en]) => en), 'a.zh': lines(([, zh]) => zh) }), 'zh,en'],
  ])('chooses the columns of %s, case %#', async (name, content, columns) =>
    expect(await rowsOf(name, content, { columns: columns.split(',') })).toEqual(swapped),
  );

  it('takes or leaves the first row as told', async () => {
    expect(await rowsOf('a.csv', csv(headed), { header: false })).toEqual(headed);
    expect(await rowsOf('a.csv', csv(rows), { header: true })).toEqual(rows.slice(1));
  });

  it('decodes GBK only when told, and lets a byte order mark overrule', async () => {
    const gbk = Buffer.concat([Buffer.from('Hello,'), Buffer.from('c4e3bac3', 'hex')]);
    await expect(read('a.csv', gbk)).rejects.toMatchObject({
      choice: 'encoding',
      message: expect.stringContaining('line 1'),
    });
    expect(await rowsOf('a.csv', gbk, { encoding: 'gbk' })).toEqual([['Hello', '你好']]);
    expect(await rowsOf('a.txt', `\uFEFF${tabs}`, { encoding: 'gbk' })).toEqual(rows);
    expect(await rowsOf('a.txt', 'a\uFFFD\tb')).toEqual([['a\uFFFD', 'b']]);
  });

  it('chooses among entries and sheets', async () => {
    const zip = zipOf({ 'x/a.txt': 'a\tb', 'x/b.txt': tabs, 'x/c.txt': 'c\td' });
    await expect(read('a.zip', zip)).rejects.toThrow('x/a.txt, x/b.txt, x/c.txt');
    expect(await rowsOf('a.zip', zip, { entries: ['b.txt'] })).toEqual(rows);
    expect(
      await rowsOf('a.xlsx', workbookOf({ A: sheetOf([['a', 'b']]), B: sheetOf(rows) }), { sheet: 'B' }),
    ).toEqual(rows);
  });
});

/** A zip whose directory gives its one entry another unpacked size. */
function claiming(size, content) {
  const zip = Buffer.from(zipOf({ 'a.txt': content }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}
const megabyte = gzip(new Uint8Array(1e6));

it.each([
  ['a.zip', claiming(200e6 + 1, randomBytes(200_000)), {}, '200 MB'],
  ['lying.zip', claiming(10, new Uint8Array(1e6)), {}, 'damaged'],
  ['bomb.gz', Buffer.concat(Array(2000).fill(megabyte)), {}, '200 MB'],
  ['cut.gz', gzip(tabs).subarray(0, 40), {}, 'cut short'],
  ['cut.zip', zipOf({ 'a.txt': tabs }).subarray(0, 100), {}, 'cut short'],
  ['deep.gz', gzip(gzip(gzip(gzip(tabs)))), {}, 'too many archives'],
  ['empty.zip', zipOf({}), {}, 'no file'],
  ['a.docx', zipOf({ '[Content_Types].xml': '', 'word/document.xml': '' }), {}, 'not a kind of file'],
  ['a.xls', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), {}, 'not a kind of file'],
  ['a.tmx', tmx.slice(0, -30), {}, 'not well-formed XML at line 3'],
  ['entity.tmx', `<!DOCTYPE tmx [<!ENTITY a "b">]>${tmx.replace('&amp;', '&a;')}`, {}, 'undefined entity'],
  ['a.xml', '<?xml version="1.0"?><html/>', {}, 'not a TMX'],
  ['many.tmx', `<tmx>${'<tu>'.repeat(2e6 + 1)}`, {}, '2,000,000'],
  ['three.tmx', tmx.replace('</tu>', `${tuv('tlh', 'ba')}</tu>`), {}, '1 (en), 2 (zh-cn), 3 (tlh)'],
  ['a.jsonl', jsonl, { columns: ['en', 'fr'] }, 'no column “fr”'],
  ['a.txt', tabs, { columns: ['1', '3'] }, 'no column “3”'],
  ['a.txt', tabs, { columns: ['1', '1'] }, 'same column'],
  ['a.xlsx', workbook, { sheet: 'X' }, 'Notes, Pairs'],
])('refuses %s, case %# @full', async (name, content, options, message) => {
  const error = await read(name, content, options).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});

describe.skipIf(!realDataFolder)('real files (needs ATTENTION_LAB_DATA)', () => {
  const real = (path) => fileOf(path, readRealData(path));
  it.each([
    ['downloads/cmn.txt', 29_155],
    ['downloads/fra-eng.zip', 167_130],
    ['formats/anki-2col-fra.txt', 1000],
    ['formats/anki-3col-cmn.txt', 1000],
    ['formats/tatoeba-4col-yue-eng.tsv', 1000],
    ['formats/fastalign-enfr.src-tgt', 447],
    ['formats/naacl-dev.e formats/naacl-dev.f', 37],
    ['formats/hf-wmt16-sample.jsonl', 10],
    ['formats/tmx-ImportTest2A.tmx', 7],
  ])('reads %s', async (paths, count) => {
    const { pairs, skipped } = await readPairs(paths.split(' ').map(real));
    expect([pairs.length, skipped]).toEqual([count, []]);
    expect(
      pairs.filter(({ source, target }) => /CC-BY|^\d+$|<\/?b>/.test(target) || /^\d+$/.test(source)),
    ).toEqual([]);
  });

  it('reads any two of five languages, in whatever order the units have them', async () => {
    const files = [real('formats/tmx-ImportTest1C.tmx')];
    const { pairs } = await readPairs(files, { columns: ['ja', 'EN-GB'] });
    expect(pairs.map(({ source, target }) => /Japanese$/.test(source) && /UK English$/.test(target))).toEqual(
      [true, true, true],
    );
    await expect(readPairs(files, { columns: ['ja', 'en'] })).rejects.toThrow('More than one column');
    await expect(readPairs(files)).rejects.toMatchObject({ choice: 'columns' });
  });
});
