import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { choice, decimal, flag, integer, optional, text } from '../../src/state/links/codecs';
import { REFERENCE, valuesOf, withSchemas } from './reference';
import { describe, readSchemas } from './schemas';

const sections = await readSchemas();

test('the reference is up to date, as `npm run docs` leaves it', () => {
  const page = readFileSync(REFERENCE, 'utf8');
  expect(page).toBe(withSchemas(page, sections));
});

test('a parameter with no description is refused', () => {
  const source = 'const link = {\n/** The width. */\nk: integer(), zoom: decimal() };';
  const section = describe('Search', { k: integer(), zoom: decimal() }, source);
  expect(() => withSchemas('', [section])).toThrow('above zoom.');
});

test.each([
  [integer(1, 2000, 2), '1–2,000, **2**'],
  [integer(1), '≥1'],
  [decimal(0.01, 1), '0.01–1'],
  [flag(true), '0/**1**'],
  [choice(['a', 'b'], 'b'), '`a`, **`b`**'],
  [optional(choice(['a', 'b'])), '`a`, `b`'],
  [text('zh-en'), '**`zh-en`**'],
  [text(''), ''],
])('codec %# lists its values and its default', (codec, values) => {
  expect(valuesOf(codec)).toBe(values);
});

const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /^(services|state|ui|charts|pages|app)\b.*\.tsx?$/.test(path))
  .filter((path) => !/\.test\.|^state.links/.test(path))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .join('\n')
  .replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');

const quoted = new Set(source.match(/(?<=['"])[\w-]+(?=['"])/g));
const keys = new Set(source.match(/(?<=^ +)\w+(?=:)/gm));
const isNamed = (word) => quoted.has(word) || keys.has(word);

/** An id may be put together, as `figure-svg` is. Capitals stand for any ending. */
function hasId(id) {
  const [, stem, ending] = /^(.*-)?(.*)$/.exec(id);
  return quoted.has(id) || (source.includes(`\`${stem}\${`) && (/^[A-Z]+$/.test(ending) || isNamed(ending)));
}

function hasHook(code) {
  const attributes = code.match(/\b(data|aria)-[a-z-]+|\brole\b/g);
  const classes = code.match(/(?<=^\.)[a-z-]+/g);
  if (!attributes && !classes) return isNamed(code);
  return [
    ...(attributes ?? []).map((name) => `[ ']${name}['=>\\s]`),
    ...(classes ?? []).map((name) => `class.*['"\` ]${name}['"\` ]`),
  ].every((pattern) => new RegExp(pattern).test(source));
}

const missing = (hooks) =>
  hooks.flatMap(({ tag, text }) =>
    [...text.matchAll(/`(.+?)`/g)]
      .map(([, code]) => code)
      .filter((code) => !(tag === 'hook' ? hasHook : hasId)(code)),
  );

test('every declared figure, test id and selector is in the source', () => {
  expect(missing(sections.flatMap(({ hooks }) => hooks))).toEqual([]);
});

test('a hook that the source lacks is found', () => {
  const comment = `/**
    * @figures \`tree\`, \`shrub\`
    * @testids \`figure-svg\`, \`figure-gif\`, \`nothing-NAME\`
    * @hook \`[data-model][data-mood]\`, \`.no-class\` and \`data-row\`
    */ const link = {};`;
  expect(missing(describe('', {}, comment).hooks).join(' ')).toBe(
    'shrub figure-gif nothing-NAME [data-model][data-mood] .no-class',
  );
});
