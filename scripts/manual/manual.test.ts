import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { alignCommand } from '../../src/cli/align';
import { bleuCommand } from '../../src/cli/bleu';
import { convertCommand } from '../../src/cli/convert';
import { corpusCommand } from '../../src/cli/corpus';
import { serveCommand } from '../../src/cli/serve';
import { trainCommand } from '../../src/cli/train';
import { translateCommand } from '../../src/cli/translate';
import { REFERENCE } from './reference';

const read = (path) => readFileSync(path, 'utf8');
const guides = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...guides.map((name) => join('docs', name))];
const manual = pages.map(read).join('\n');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test('the manual has at most 18,000 words, as `wc -w` counts them', () => {
  expect(manual.match(/\S+/g).length).toBeLessThanOrEqual(18_000);
});

/** As GitHub names a heading. */
const anchorsOf = (path) =>
  matches(read(path), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link of %s leads to a file and a heading', (page) => {
  const broken = matches(read(page), /\]\((?!https:)(.*?)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(guides.filter((name) => !read('README.md').includes(`](docs/${name})`))).toEqual([]);
});

test('every path and npm script that the manual names exists', () => {
  const paths = matches(manual, /[` ]((?:src|scripts|e2e|bench)\/[\w./-]*[\w/])/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect(matches(manual, /npm run ([\w:]+)/g).filter((name) => !scripts[name])).toEqual([]);
});

const commands = [
  ...[serveCommand(), corpusCommand(), trainCommand(), translateCommand()],
  ...[convertCommand(), bleuCommand(), alignCommand()],
];
const flags = Object.fromEntries(commands.map((each) => [each.name(), each.options.map(({ long }) => long)]));
const flagsIn = (text) => new Set(matches(text, /(--[a-z][a-z\d-]*)/g));

test.each(Object.keys(flags))('the reference has just the flags of %s', (name) => {
  const section = read(REFERENCE)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`\`${name}`));
  // Those that read a corpus are listed once, under `corpus`.
  const shared = ['train', 'align'].includes(name) ? flags.corpus : [];
  expect(flagsIn(section)).toEqual(new Set(flags[name].filter((flag) => !shared.includes(flag))));
});

test('every example gives its command only flags that it has', () => {
  const examples = [...manual.matchAll(/attention-lab (\w*)([^|`\n]*)/g)];
  const unknown = examples.flatMap(([, name, rest]) =>
    [...flagsIn(rest)].filter((flag) => flag !== '--help' && !flags[name || 'serve'].includes(flag)),
  );
  expect(examples.length).toBeGreaterThan(5);
  expect(unknown).toEqual([]);
});
