/** What a shipped model trains on: real pairs, and pairs that teach it what people type. */
import { realLines } from '../../src/alignment/hansards';
import { range } from '../../src/base/arrays';
import { Random } from '../../src/base/random';
import type { Pair } from '../../src/corpus/corpus';
import { roomRows } from '../../src/corpus/room/room';
import { normalize } from '../../src/text/normalize';
import { Filler, nouns, places, readTable, type Language, type Row } from './written';

export interface Direction {
  source: Language;
  target: Language;
}

export interface TextChoice {
  seed: number;
  /** Whether to add the model-written text, swap names and numbers, and join sentences. */
  augmented: boolean;
  /** Pairs whose source side a model wrote. */
  backTranslated?: Pair[];
}

/** How many times each kind of row is used. */
const USES = { plain: 4, slotted: 20, frame: 50, noun: 2, city: 14, swapped: 2 };
const SHARES = { joined: 0.06, unmarked: 0.2, swappedBackTranslations: 0.6 };
const LONGEST_JOINED = 60;
const LAST_MARK = /\s*[。？！.?!]$/;

/** Tatoeba's favourite people. */
const PEOPLE: Row[] = [
  { slot: '{he}', en: 'Tom', zh: '汤姆', fr: 'Tom' },
  { slot: '{she}', en: 'Mary', zh: '玛丽', fr: 'Mary|Marie' },
  { slot: '{he2}', en: 'John', zh: '约翰', fr: 'John|Jean' },
];
const NUMBER_WORDS: Row[] = [
  ['two', '两', 'deux'],
  ['three', '三', 'trois'],
  ['four', '四', 'quatre'],
  ['five', '五', 'cinq'],
  ['six', '六', 'six'],
  ['seven', '七', 'sept'],
  ['eight', '八', 'huit'],
  ['ten', '十', 'dix'],
  ['twenty', '二十', 'vingt'],
  ['thirty', '三十', 'trente'],
].map(([en, zh, fr]) => ({ slot: '{n}', en, zh, fr }));

/** What may stand in a real pair, the slot that replaces it, and the pattern that finds it in each language. */
const SWAPS = [
  ...PEOPLE,
  ...places.filter(({ kind }) => kind === 'city').map((city) => ({ ...city, slot: '{city}' })),
  ...places
    .filter(({ kind }) => kind === 'country')
    .flatMap((country) => [
      { ...country, fr: country.frIn, slot: '{country}', frSlot: '{in country}' },
      { ...country, fr: country.frThe, slot: '{country}' },
    ]),
  ...NUMBER_WORDS,
].map((swap: Row) => {
  const numeral = '[零一二两三四五六七八九十百千万半第期周]';
  const word = (text: string): RegExp =>
    new RegExp(String.raw`(?<![\p{L}-])(?:${text})(?![\p{L}-]| hundred| thousand| cents| mille)`, 'gu');
  const zh = new RegExp(swap.slot === '{n}' ? `(?<!${numeral})${swap.zh}(?!${numeral})` : swap.zh, 'gu');
  return { swap, patterns: { en: word(swap.en), fr: word(swap.fr), zh } };
});
const DIGITS = /(?<![\d.,:a-zA-Z])\d+(?![\da-zA-Z]|[.,:]\d)/g;

/** A real pair with slots for the names, places and numbers that stand on both its sides, if it has any. */
export function templateOf(pair: Pair, { source, target }: Direction): Row | undefined {
  if (/[{}]/.test(pair.source + pair.target)) return undefined;
  const template: Row = { [source]: pair.source, [target]: pair.target };
  const used = new Set<string>();
  const replace = (slot: string, patternFor: (language: Language) => RegExp, frSlot = slot): void => {
    // English first, as it is the quickest to rule out.
    const languages = source === 'en' ? [source, target] : [target, source];
    const times = (language: Language): number => template[language].match(patternFor(language))?.length ?? 0;
    const count = used.has(slot) ? 0 : times(languages[0]);
    if (count === 0 || count !== times(languages[1])) return;
    used.add(slot);
    for (const language of languages)
      template[language] = template[language].replace(
        patternFor(language),
        language === 'fr' ? frSlot : slot,
      );
  };
  for (const digits of pair.target.match(DIGITS) ?? []) {
    const pattern = new RegExp(DIGITS.source.replace('\\d+', digits), 'g');
    if (Number(digits) > 1) replace(/^(1[4-9]|20)\d[1-9]$/.test(digits) ? '{year}' : '{n}', () => pattern);
  }
  const english = source === 'en' ? pair.source : pair.target;
  for (const { swap, patterns } of SWAPS)
    if (english.includes(swap.en)) replace(swap.slot, (language) => patterns[language], swap.frSlot);
  return used.size > 0 ? template : undefined;
}

export function foreignOf({ source, target }: Direction): Language {
  return source === 'en' ? target : source;
}

export function realPairs(direction: Direction, part: string): Pair[] {
  const [sources, targets] = [direction.source, direction.target].map((language) =>
    realLines(`tatoeba-${foreignOf(direction)}-en/${part}.${language}`),
  );
  return sources.map((source, line) => ({ source, target: targets[line] }));
}

function writtenPairs(filler: Filler, random: Random): Pair[] {
  const sentences = ['classroom', 'everyday', 'facts'].flatMap((topic) => readTable(`sentences-${topic}`));
  const withCity = sentences.filter(({ fr }) => /(?<!de |que )\{city\}/.test(fr));
  const fill = (row: Row, uses: number): Pair[] => range(uses).map(() => filler.fill(row));
  return [
    ...sentences.flatMap((row) => fill(row, row.en.includes('{') ? USES.slotted : USES.plain)),
    ...readTable('sentences-frames').flatMap((row) => fill(row, USES.frame)),
    ...[...nouns, ...places].flatMap((row) => fill(row, USES.noun)),
    // Often enough for each to be learned as a word, and not spelt out.
    ...places
      .filter(({ kind }) => kind === 'city')
      .flatMap((city) =>
        range(USES.city).map(() => {
          const row = random.pick(withCity);
          return filler.fill(
            Object.fromEntries(
              Object.entries(row).map(([language, text]) => [
                language,
                text.replace('{city}', city[language]),
              ]),
            ),
          );
        }),
      ),
  ];
}

/** Two sentences at once. They take the place of their halves, and so cost no more to train on. */
function joinSome(pairs: Pair[], direction: Direction, random: Random): Pair[] {
  const isShort = ({ source, target }: Pair): boolean =>
    [source, target].every((text) => text.length <= LONGEST_JOINED && LAST_MARK.test(text));
  const joined: Pair[] = [];
  for (let at = 0; at < pairs.length; at++) {
    const [first, second] = [pairs[at], pairs[at + 1]];
    if (!second || random.next() >= SHARES.joined || ![first, second].every(isShort)) {
      joined.push(first);
      continue;
    }
    const join = (side: keyof Direction): string =>
      first[side] + (direction[side] === 'zh' ? '' : ' ') + second[side];
    joined.push({ source: join('source'), target: join('target') });
    at++;
  }
  return joined;
}

const keyOf = (text: string): string =>
  normalize(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a pair has, on either side, a sentence of dev, of test or from the room. */
function heldOutCheck(direction: Direction): (pair: Pair) => boolean {
  const heldOut = new Set(
    [
      ...['dev', 'test'].flatMap((part) =>
        realPairs(direction, part).flatMap(({ source, target }) => [source, target]),
      ),
      ...roomRows().flatMap((row) => [row[direction.source], row[direction.target]]),
    ].map(keyOf),
  );
  return ({ source, target }) => heldOut.has(keyOf(source)) || heldOut.has(keyOf(target));
}

export function trainingPairs(
  direction: Direction,
  { seed, augmented, backTranslated = [] }: TextChoice,
): Pair[] {
  const random = new Random(seed);
  const isHeldOut = heldOutCheck(direction);
  const usable = (pairs: Pair[]): Pair[] =>
    pairs.filter((pair) => pair.source !== '' && pair.target !== '' && !isHeldOut(pair));
  const parts = foreignOf(direction) === 'zh' ? ['train', 'more'] : ['train'];
  let pairs = usable(parts.flatMap((part) => realPairs(direction, part)));
  if (augmented) {
    const filler = new Filler(direction.source, direction.target, random);
    // French has three times the pairs, and Tom in a tenth of them.
    const swaps = foreignOf(direction) === 'zh' ? USES.swapped : 1;
    const swapped = pairs.flatMap((pair) => {
      const template = templateOf(pair, direction);
      return template ? range(swaps).map(() => filler.fill(template)) : [];
    });
    const synthetic = usable(backTranslated).map((pair) => {
      const template = random.next() < SHARES.swappedBackTranslations && templateOf(pair, direction);
      return template ? filler.fill(template) : pair;
    });
    const all = pairs.concat(usable(swapped.concat(synthetic, writtenPairs(filler, random))));
    pairs = usable(joinSome(random.shuffled(all), direction, random));
  }
  // Students seldom type the last mark.
  return pairs.map(({ source, target }) => ({
    source: (random.next() < SHARES.unmarked && source.replace(LAST_MARK, '')) || source,
    target,
  }));
}
