import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { MODEL_NAMES } from '../alignment/settings';
import { alignCommand } from './align';

const folder = mkdtempSync(join(tmpdir(), 'align-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function align(text, ...options) {
  const out = vi.spyOn(process.stdout, 'write').mockClear().mockReturnValue(true);
  const errors = vi.spyOn(console, 'error').mockClear().mockReturnValue();
  const command = alignCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  await command.parseAsync([file('pairs', text), ...options], { from: 'user' });
  return { lines: out.mock.calls.join('').split('\n').slice(0, -1), notes: errors.mock.calls.flat() };
}

const CORPUS = `${['cat not ||| ne pas chat', 'cat ||| chat', 'not ||| ne pas', 'dog ||| chien', 'dog not ||| ne pas chien'].join('\n')}\n`;

it.each(MODEL_NAMES)(
  'generates the right side with %s, or the left with --reverse, and writes left first',
  async (model) => {
    const sides = async (side, ...options) =>
      (await align(CORPUS, '--model', model, '--iterations', '2', ...options)).lines[2]
        .split(' ')
        .map((link) => link.split('-')[side]);
    expect(await sides(1)).toEqual(['0', '1']);
    expect(await sides(0, '--reverse')).toEqual(['0']);
  },
);

it('symmetrises', async () => {
  const first = async (method) => (await align(CORPUS, '--model', 'ibm1', '--symmetrize', method)).lines[0];
  expect(await first('union')).toBe('0-2 1-0 1-1');
  expect(await first('intersect')).toBe('0-2 1-0');
});

it('keeps a line for each skipped pair, and reports it', async () => {
  const { lines, notes } = await align(`cat ||| \n\n${'a '.repeat(501)}||| b\n${CORPUS}`);
  expect(lines).toEqual(['', '', '', ...(await align(CORPUS)).lines]);
  expect(lines[4]).toBe('0-0');
  expect(notes).toEqual([
    'Line 1 was skipped: it has an empty side.',
    'Line 2 was skipped: it has an empty side.',
    'Line 3 was skipped: it has a side of over 500 words.',
  ]);
});

it('reads a file from Windows, with loose spacing, as a clean one', async () => {
  const loose = `\uFEFF${CORPUS.replaceAll(' ||| ', '|||\t').replaceAll(' ', '\u00a0').replaceAll('\n', '  \r\n')}`;
  expect(await align(Buffer.from(loose, 'utf16le'))).toEqual(await align(CORPUS));
});

it('reads other formats, with a line for each of theirs', async () => {
  const { lines } = await align(CORPUS);
  const csv = await align(
    `fr,id,en\n\n${CORPUS.replace(/(.+) \|{3} (.+)/g, '$2,7,$1')}`,
    '--columns',
    'en,fr',
  );
  expect(csv.lines).toEqual(['', '', ...lines]);
  expect(csv.notes[0]).toBe('Line 1 was skipped: column headings.');
  const units = CORPUS.replace(
    /(.+) \|{3} (.+)\n/g,
    '<tu><tuv lang="en"><seg>$1</seg></tuv><tuv lang="fr"><seg>$2</seg></tuv></tu>',
  );
  expect((await align(`<tmx><body>${units}</body></tmx>`)).lines).toEqual(lines);
});

it('scores the first pairs against a shorter gold file', async () => {
  const { lines, notes } = await align(CORPUS, '--model', 'ibm1', '--gold', file('gold', '0-2 1?0\n0-0\n'));
  expect(lines).toHaveLength(5);
  expect(notes).toEqual(['AER 16.67 (precision 75.00, recall 100.00, 2 pairs)']);
});

it('says that Models 3 and 4 themselves do not train by agreement', async () => {
  expect((await align(CORPUS, '--model', 'ibm3', '--agree', '--iterations', '1')).notes).toEqual([
    expect.stringContaining('stages before'),
  ]);
});

it.each([
  ['a ||| b\nc\td\n', [], 'line 2: there is no |||'],
  ['a ||| b ||| 0-0\n', [], 'line 1: there is more than one |||'],
  ['', [], 'is empty'],
  ['a |||\n', [], 'nothing to align'],
  [CORPUS, ['--iterations', 'many'], 'whole number from 1 to 100'],
  [CORPUS, ['--model', 'ibm5'], 'Allowed choices'],
  [CORPUS, ['--reverse', '--symmetrize', 'union'], 'cannot be used with'],
  [CORPUS, ['--gold', join(folder, 'absent')], 'Cannot read'],
])('refuses %j with %j', async (text, options, message) => {
  await expect(align(text, ...options)).rejects.toThrow(message);
});

it('scores against links for each line, or each pair, of a corpus with a skipped line', async () => {
  const corpus = CORPUS.replaceAll(' ||| ', '\t').replace('\n', '\na\tb\tc\n');
  const { lines } = await align(corpus);
  for (const gold of [lines.with(1, '0-0'), lines.toSpliced(1, 1)])
    expect((await align(corpus, '--gold', file('gold', gold.join('\n')))).notes.at(-1)).toMatch(
      /AER 0\.0.* 5 pairs/,
    );
});
