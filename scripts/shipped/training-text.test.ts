import { describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random';
import { realDataFolder } from '../../src/corpus/real-data';
import { roomRows } from '../../src/corpus/room/room';
import { realPairs, templateOf, trainingPairs } from './training-text';
import { Filler, readTable, SLOT } from './written';

const chinese = { source: 'zh', target: 'en' };
const french = { source: 'fr', target: 'en' };
const written = ['classroom', 'everyday', 'facts', 'frames'].flatMap((topic) =>
  readTable(`sentences-${topic}`),
);

describe('slots in real pairs', () => {
  it.each([
    [
      chinese,
      '汤姆1987年去了北京。',
      'Tom went to Beijing in 1987.',
      '{he}{year}年去了{city}。',
      '{he} went to {city} in {year}.',
    ],
    [chinese, '我有三本书。', 'I have three books.', '我有{n}本书。', 'I have {n} books.'],
    [
      french,
      'Marie vit en Chine.',
      'Mary lives in China.',
      '{she} vit {in country}.',
      '{she} lives in {country}.',
    ],
  ])('are put on both sides alike', (direction, source, target, ...expected) => {
    expect(Object.values(templateOf({ source, target }, direction))).toEqual(expected);
  });

  it.each([
    ['他来了。', 'Tom came.'],
    ['汤姆明天来。', 'Tomorrow he comes.'],
    ['星期三有十三个人。', 'There are three of them.'],
    ['现在5点。', "It's 5:00."],
  ])('are not made where only one side has the thing: %s', (source, target) => {
    expect(templateOf({ source, target }, chinese)).toBeUndefined();
  });
});

describe('the written text', () => {
  it('has the same slots in every language', () => {
    const kinds = (text) =>
      [...new Set([...text.matchAll(SLOT)].map((slot) => slot[2] + slot[3]))].sort().join();
    expect(written.filter(({ en, zh, fr }) => kinds(en) !== kinds(zh) || kinds(en) !== kinds(fr))).toEqual(
      [],
    );
  });

  it.each([chinese, french])(
    'is filled whole, with the same numbers on both sides, from $source',
    ({ source, target }) => {
      const filler = new Filler(source, target, new Random(1));
      const numbers = (text) => text.match(/\d+/g).sort();
      for (const row of written) {
        const pair = filler.fill(row);
        expect(pair.source + pair.target).not.toMatch(/[{}]|undefined/);
        if (/\{n\}/.test(row.en) && !/\{(date|latin)|\d(?!\})/.test(row.en + row[source]))
          expect(numbers(pair.source)).toEqual(numbers(pair.target));
      }
    },
  );

  it('contracts and elides French', () => {
    const filler = new Filler('fr', 'en', new Random(1));
    const row = { fr: 'Je parle de {the place} à {all person} de {he}.', en: '' };
    const filled = Array.from({ length: 200 }, () => filler.fill(row).source).join('\n');
    expect(filled).not.toMatch(/ (de les?|à les?) | de [AEIOU]/);
    expect(filled).toMatch(/ du .* aux .* d'[AEIOU]/);
  });
});

it.runIf(realDataFolder)(
  'trains on no sentence of dev, of test or from the room (needs ATTENTION_LAB_DATA)',
  () => {
    const heldOut = [
      ...['dev', 'test'].flatMap((part) => realPairs(chinese, part)),
      ...roomRows().map(({ zh, en }) => ({ source: zh, target: en })),
    ];
    const pairs = trainingPairs(chinese, { seed: 1, augmented: true, backTranslated: heldOut });
    const trained = new Set(pairs.flatMap(({ source, target }) => [source, target]));
    expect(pairs.length).toBeGreaterThan(90_000);
    expect(heldOut.filter(({ source, target }) => trained.has(source) || trained.has(target))).toEqual([]);
  },
);
