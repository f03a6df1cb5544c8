import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { afterEach, describe, expect, it } from 'vitest';
import { english as englishAreas, messages } from '.';
import * as englishFormat from './en/format';
import { published as englishPublished } from './en/published';
import { currentLanguage, onLanguageChange, setLanguage } from './language';
import { untranslatedWords } from './testing/untranslated';
import { chinese as chineseAreas } from './zh';
import * as chineseFormat from './zh/format';
import { published as chinesePublished } from './zh/published';

// With the area that loads on demand.
const english = { ...englishAreas, published: englishPublished };
const chinese = { ...chineseAreas, published: chinesePublished };

/** Every message by its path, such as `ui.model.label`. */
function leaves(node, path) {
  if (typeof node !== 'object') return [[path, node]];
  return Object.entries(node).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
}

/** The texts that a message can put out: itself, or a function's templates and literals of several words. */
function textsOf(message) {
  if (typeof message !== 'function') return [String(message)];
  const texts = [];
  const visit = (node) => {
    if (ts.isTemplateExpression(node))
      texts.push(
        [node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join(' '),
      );
    if (ts.isStringLiteralLike(node) && node.text.includes(' ')) texts.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('message.js', String(message), ts.ScriptTarget.Latest));
  return texts;
}

const shapeOf = ([path, message]) =>
  `${path}: ${typeof message === 'function' ? `${message.length} parameters` : typeof message}`;

describe.each(Object.keys(english))('the Chinese for %s', (area) => {
  const own = leaves(chinese[area] ?? {}, area);
  const texts = own
    // The button names English in English.
    .filter(([path]) => !path.startsWith('ui.otherLanguage') && path !== 'ui.storedName')
    .flatMap(([path, message]) => textsOf(message).map((text) => [path, text]));

  it('has the same messages, with the same parameters', () => {
    expect(own.map(shapeOf).sort()).toEqual(leaves(english[area], area).map(shapeOf).sort());
  });

  it('leaves nothing in English', () => {
    expect(texts.filter(([, text]) => untranslatedWords(text).length > 0)).toEqual([]);
  });

  it('has full-width punctuation, and spaces between scripts', () => {
    const cramped = /\p{sc=Han}[A-Za-z\d;:?!]|[A-Za-z\d]\p{sc=Han}|\p{sc=Han}[,.](?![^(]*\))/u;
    expect(texts.filter(([, text]) => cramped.test(text))).toEqual([]);
  });
});

it('finds English that was left, in a string or in one branch of a function', () => {
  const left = (message) => textsOf(message).flatMap(untranslatedWords);
  expect(left('Try again.')).toEqual(['Try', 'again']);
  expect(left((lines) => (lines ? `${lines} lines` : '没有'))).toEqual(['lines']);
  expect(left((score) => `BLEU ${score}`)).toEqual([]);
});

it('imports only types into the Chinese catalogue, so that the page and the workers share one file of it', () => {
  const folder = new URL('zh/', import.meta.url);
  const importing = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .filter((name) =>
      /^(import|export) (?!type )[^;]*from '(\.\.\/)+en\//m.test(readFileSync(new URL(name, folder), 'utf8')),
    );
  expect(importing).toEqual([]);
});

describe('numbers', () => {
  const values = [0, 1e-7, 0.0004, 0.0005, 0.004, 0.094, 0.095, 0.5, 1, 9.996, 12.5, 1234567.891];

  it.each([
    ['count', (format) => format.count],
    ['percent', (format) => (value) => format.percent(Math.min(value, 1))],
    ['decimals', (format) => (value) => [format.decimals(value, 2), format.decimals(-value, 2)]],
    ['tiny', (format) => format.tiny],
  ])('%s reads the same in both languages', (_, pick) => {
    expect(values.map(pick(chineseFormat))).toEqual(values.map(pick(englishFormat)));
  });

  it('the areas’ own formatters read the same too', () => {
    const written = ({ align, attention, bleu, compare, data, search }) =>
      values.map((value) => [
        [align.chance(value), align.signed(Math.round(value)), align.signed(-Math.ceil(value))],
        [attention.finePercent(Math.min(value, 1)), attention.magnitude(value), bleu.decimals(value, 3)],
        [
          data.share(value),
          search.score(-value),
          compare.chance.detail(value, { low: -value, high: value }, 0).match(/[+−]?[\d.]+/g),
        ],
      ]);
    expect(written(chinese)).toEqual(written(english));
  });

  it('gives durations in Chinese units', () => {
    expect([45, 600, 7200].map(chineseFormat.duration)).toEqual(['45 秒', '10 分钟', '2.0 小时']);
  });
});

describe('what is stored in English', () => {
  const { storedName } = chinese.ui;

  it('is shown as the Chinese catalogue has it', () => {
    const stored = ({ generated, corpus, data, ui, align }) =>
      leaves(
        [
          ui.model.shipped,
          align.aligner.shipped,
          generated.names,
          corpus.tatoeba,
          data.paste.fileName,
          data.paste.sideNames,
        ],
        '',
      ).map(([, text]) => text);
    expect(stored(english).map(storedName)).toEqual(stored(chinese));
  });

  it.each(Object.keys(english.ui.model.attentions))('names a model with attention %s', (kind) => {
    const name = ({ train, generated, ui }) =>
      ui.model.numbered(
        train.modelName(train.runName(generated.names.dates, ui.model.attentions[kind]), 40),
        2,
      );
    expect(storedName(name(english))).toBe(name(chinese));
  });

  it.each(['single', 'dual'])('names a model with %s-side fusion that was trained further', (sides) => {
    const name = ({ train, generated, ui }) => {
      const fused = train.fusion.runName(generated.names.dates, sides);
      const first = train.modelName(train.runName(fused, ui.model.attentions.dot), 40);
      return train.modelName(train.further.runName(first, generated.names.dates), 7);
    };
    expect(storedName(name(english))).toBe(name(chinese));
  });

  it.each(Object.keys(english.align.models))('names an aligner of %s', (model) => {
    const name = ({ align }) => align.aligner.itemName(align.models[model], 'mine.tsv');
    expect(storedName(name(english))).toBe(name(chinese));
  });

  it('gives each reason for skipping a line', () => {
    const reasons = ({ corpus }) =>
      leaves(corpus.skipped, '').map(([, reason]) => (typeof reason === 'string' ? reason : reason(2000)));
    expect(reasons(english).map((reason) => chinese.corpus.skippedLine(7, reason))).toEqual(
      reasons(chinese).map((reason) => `第 7 行：${reason}`),
    );
  });

  it('leaves a user’s own names alone', () => {
    const names = ['__proto__', 'dot', 'My model, additive and good', '$& 语料'];
    expect(names.map(storedName)).toEqual(names);
  });
});

describe('setLanguage', () => {
  afterEach(() => setLanguage('en'));

  it('changes the one exported object, and tells its listeners once', async () => {
    const heard = [];
    const stop = onLanguageChange(() => heard.push(messages.ui.cancel));
    await setLanguage('zh');
    await setLanguage('zh');
    await setLanguage('en');
    stop();
    await setLanguage('zh');
    expect(heard).toEqual(['取消', 'Cancel']);
    expect(english.ui.cancel).toBe('Cancel');
  });

  it('obeys the last of two overlapping calls', async () => {
    await Promise.all([setLanguage('zh'), setLanguage('en')]);
    expect([currentLanguage(), messages.ui.cancel]).toEqual(['en', 'Cancel']);
  });
});
