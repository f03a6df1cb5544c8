import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { bleuCommand } from './bleu';

const folder = mkdtempSync(join(tmpdir(), 'attention-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(input, references, ...options) {
  const paths = references.map((text, index) => {
    const path = join(folder, `reference-${index}.txt`);
    writeFileSync(path, text);
    return path;
  });
  const printed = { output: '', notes: '' };
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  vi.spyOn(console, 'log').mockImplementation((line) => (printed.output += line));
  vi.spyOn(console, 'error').mockImplementation((line) => (printed.notes += line));
  const command = bleuCommand().exitOverride().configureOutput({ writeErr: console.error });
  await command.parseAsync([...paths, ...options], { from: 'user' });
  return printed;
}

const json = async (...args) => JSON.parse((await run(...args, '--json')).output);
const candidates = 'we like green tea\nhe reads old books\n';
const reference = 'we like green tea\nshe sells new cars\n';

test('the defaults are sacreBLEU’s', async () => {
  expect(await json(candidates, [reference])).toMatchObject({
    score: expect.closeTo(50, 9),
    precisions: [50, 50, 50, 50],
    brevityPenalty: 1,
    signature: 'nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0',
  });
  expect((await run(candidates, [reference])).output).toMatch(/^BLEU = 50\.00\n/);
});

test('every option reaches the score', async () => {
  const options = ['--tokenize', 'char', '--lowercase', '--smooth', 'add-k', '--weights', '0.5,0.5'];
  expect(await json('ABC', ['abx', 'xxxx'], ...options)).toMatchObject({
    score: expect.closeTo(200 / 3, 9),
    signature: 'nrefs:2|case:lc|eff:no|tok:char|smooth:add-k[1.00]|weights:0.5,0.5|version:2.6.0',
  });
});

test('line ends, byte order marks and UTF-16 change nothing', async () => {
  const windows = `\ufeff${reference.replaceAll('\n', '\r\n')}`;
  const clean = await json(candidates, [reference]);
  expect(await json(`\ufeff${candidates.trim()}`, [windows])).toEqual(clean);
  expect(await json(candidates, [Buffer.from(windows, 'utf16le')])).toEqual(clean);
});

test('surplus blank lines at the end of a file are dropped, but not those before it', async () => {
  const clean = await json(candidates, [reference]);
  expect(await json(`${candidates}\n \n`, [reference])).toEqual(clean);
  expect(await json(candidates, [`${reference}\n`])).toEqual(clean);
  await expect(run(`\n${candidates}`, [reference])).rejects.toThrow(/3 lines.*2 lines/);
});

test('accents stored in two ways do not match, and a note says so', async () => {
  const decomposed = 'a café by night'.normalize('NFD');
  const mixed = await run(decomposed, [decomposed.normalize('NFC')], '--json');
  expect(JSON.parse(mixed.output).matches[0]).toBe(3);
  expect(mixed.notes).toMatch(/NFC/);
  expect((await run(decomposed, [decomposed])).notes).toBe('');
});

test('a blank line is an empty translation, and U+2028 does not end a line', async () => {
  expect(await json('\na\u2028b\n', ['c\na b\n'])).toMatchObject({ candidateLength: 2, referenceLength: 3 });
});

test('the reason for a 0 goes to standard error', async () => {
  const { output, notes } = await run('我今天喝茶。', ['我今天喝水。'], '--json');
  expect(JSON.parse(output).score).toBe(0);
  expect(notes).toMatch(/BLEU is 0 because.*zh tokeniser/);
});

test.each([
  [candidates, ['a\nb\nc\n'], [], /Standard input has 2 lines, but .*reference-0.txt has 3 lines/],
  ['', [''], [], /no lines/],
  [candidates, [], [join(folder, 'absent.txt')], /Cannot read .*absent.txt/],
  [candidates, [], [], /missing required argument/],
  [candidates, [reference], ['--weights', '1,1'], /add up to 2/],
  [candidates, [reference], ['--tokenize', 'intl'], /13a, zh, char, none/],
  [candidates, [reference], ['--smooth', 'some'], /none, floor, add-k, exp/],
])('bad input %# is refused', async (input, references, options, message) => {
  await expect(run(input, references, ...options)).rejects.toThrow(message);
});

test('a stray CR is white space, and WMT markup is not scored', async () => {
  const clean = await json(candidates, [reference]);
  const segments = reference.replace(/.+/g, '<seg>$&</seg>');
  expect(await json(candidates.replace(' ', '\r'), [reference])).toEqual(clean);
  expect(await json(candidates, [`<refset>\n<doc docid="a">\n${segments}</doc>\n</refset>`])).toEqual(clean);
  expect(
    await json(candidates, [
      `<dataset><doc id="a"><src><seg>a</seg><seg>b</seg></src><ref>${segments}</ref></doc></dataset>`,
    ]),
  ).toEqual(clean);
});

// The expected scores are sacreBLEU 2.6.0's.
const short = ['good night\ncome here now\ntea\n', ['good night\ncome now here\ntea is very hot\n']];

test('a 0 for want of 4-grams names --effective-order, which mends it', async () => {
  expect((await run(...short)).notes).toContain('--effective-order');
  expect(await json(...short, '--effective-order')).toMatchObject({
    score: expect.closeTo(33.37866854325297, 9),
    signature: expect.stringContaining('eff:yes'),
  });
});

test.each([
  [[], [100, 39.68502629920499, 4.9787068367863965, 0, 35.35533905932737]],
  [['--no-effective-order'], [0, 0, 0, 0, 35.35533905932737]],
])('--sentence-level %j prints a score for each line', async (options, scores) => {
  const files = [`${short[0]}\nwe like green tea`, [`${short[1]}tea is very hot\nwe like black tea`]];
  const printed = async (...more) => {
    vi.clearAllMocks();
    await run(...files, '--sentence-level', ...options, ...more);
    return console.log.mock.calls.flat();
  };
  expect(await printed()).toEqual(scores.map((score) => score.toFixed(2)));
  expect((await printed('--json')).map((line) => JSON.parse(line).score)).toEqual(
    scores.map((score) => expect.closeTo(score, 9)),
  );
});
