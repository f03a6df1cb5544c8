/** The model-written training text in `text/`, and the slots in it, which are filled alike in every language. */
import { readFileSync } from 'node:fs';
import { range } from '../../src/base/arrays';
import type { Random } from '../../src/base/random';
import { capitalize } from '../../src/text/casing';
import { splitLines } from '../../src/text/lines';

export type Language = 'en' | 'zh' | 'fr';
export type Row = Record<string, string>;
/** A slot's value, in a language and a form such as `the`. */
type Value = (language: Language, form?: string) => string;

export function readTable(name: string): Row[] {
  const text = readFileSync(new URL(`text/${name}.tsv`, import.meta.url), 'utf8');
  const [header, ...rows] = splitLines(text).map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, at) => [column, cells[at] ?? ''])));
}

export const nouns = readTable('nouns');
export const places = readTable('places');
const byKind = new Map<string, Row[]>();
for (const row of [...nouns, ...places, ...readTable('names')])
  byKind.set(row.kind, [...(byKind.get(row.kind) ?? []), row]);

/** `{a food2}` has the form `a` and the kind `food`, and is another food than `{food}`. */
export const SLOT = /\{(?:([a-z]+) )?([a-z]+)(\d?)\}/g;
const FRENCH_VOWEL = /^[aeiouhàâéèêîïôœ]/i;
const CONTRACTIONS: Row = { 'de le': 'du', 'de les': 'des', 'à le': 'au', 'à les': 'aux' };
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'.repeat(4), ...'éééèëïçüöñáíóô'];
const MONTHS = range(12).map((month) => new Date(Date.UTC(2000, month, 15)));

const same =
  (text: string): Value =>
  () =>
    text;

function englishNoun({ en, enPlural }: Row, form?: string): string {
  const plural = enPlural === '=' ? `${en}s` : enPlural;
  if (form === 'all' || form === 'many') return plural || en;
  if (form !== 'a') return form ? `${form} ${en}` : en;
  return `${!plural ? 'some' : /^(?!uni|us|eu)([aeiou]|hour)/i.test(en) ? 'an' : 'a'} ${en}`;
}

function chineseNoun({ zh, measure }: Row, form = ''): string {
  const before: Row = { a: `一${measure || '些'}`, this: `这${measure || '个'}`, my: '我的', many: measure };
  return (before[form] ?? '') + zh;
}

function frenchNoun({ fr, frPlural, gender }: Row, form = ''): string {
  const plural = frPlural === '=' ? `${fr}s` : frPlural;
  const [isMasculine, elides] = [gender === 'm', FRENCH_VOWEL.test(fr)];
  const definite = (elides ? "l'" : isMasculine ? 'le ' : 'la ') + fr;
  const forms: Row = {
    a: plural ? `${isMasculine ? 'un' : 'une'} ${fr}` : `de ${definite}`.replace(/^de le /, 'du '),
    the: definite,
    this: `${isMasculine ? (elides ? 'cet' : 'ce') : 'cette'} ${fr}`,
    my: `${isMasculine || elides ? 'mon' : 'ma'} ${fr}`,
    all: plural ? `les ${plural}` : definite,
    many: plural || fr,
  };
  return forms[form] ?? fr;
}

/** Joins a filled slot to the French word before it: de le → du, que Emma → qu'Emma. */
function joinFrench(before: string, value: string): string {
  const [, start, word] = /^(|.*[\s'])(de|à|que|lorsque|puisque|le|la) $/isu.exec(before) ?? [];
  if (!word) return before + value;
  const [, article, rest] = /^(les?) (.*)/.exec(value) ?? [];
  const merged = CONTRACTIONS[`${word.toLowerCase()} ${article}`];
  if (merged) return `${start}${merged} ${rest}`;
  const elides = !/à/i.test(word) && FRENCH_VOWEL.test(value);
  return elides ? `${start}${word.slice(0, -1)}'${value}` : before + value;
}

/** Fills slots for a model that reads `source`. People write a value in many ways, so that side varies. */
export class Filler {
  constructor(
    private readonly source: Language,
    private readonly target: Language,
    private readonly random: Random,
  ) {}

  fill(template: Row): { source: string; target: string } {
    const values = new Map<string, Value>();
    const write = (language: Language): string => {
      let [text, end] = ['', 0];
      for (const { 0: slot, 1: form, 2: kind, 3: which, index } of template[language].matchAll(SLOT)) {
        if (!values.has(kind + which))
          values.set(kind + which, this.draw(kind, template.en.includes('{capital')));
        const value = values.get(kind + which)!(language, form);
        text += template[language].slice(end, index);
        text = language === 'fr' ? joinFrench(text, value) : text + value;
        end = index + slot.length;
      }
      text += template[language].slice(end);
      // iPhone keeps its case.
      return language === 'zh' ? text : text.replace(/(?<=^|[.?!] )\p{Ll}(?!\p{Lu})/gu, capitalize);
    };
    return { source: write(this.source), target: write(this.target) };
  }

  private chance(share: number): boolean {
    return this.random.next() < share;
  }

  private pick(kind: string): Row {
    const rows = byKind.get(kind);
    if (!rows) throw new Error(`No slot is named ${kind}.`);
    return this.random.pick(rows);
  }

  /** The first way of writing, or on the source side any of them. */
  private varied(ways: Record<Language, string[]>): Value {
    const typed = this.random.pick(ways[this.source]);
    return (language) => (language === this.source ? typed : ways[language][0]);
  }

  private draw(kind: string, needsCapital: boolean): Value {
    const { random } = this;
    const between = (least: number, most: number): number => least + random.integer(most - least + 1);
    switch (kind) {
      case 'he':
      case 'she':
      case 'surname':
        return this.person(kind);
      case 'latin':
        return this.inLatinLetters(this.product());
      case 'n': {
        const digits = random.pick([1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, between(4, 6)]);
        const number = between(Math.max(2, 10 ** (digits - 1)), 10 ** digits - 1);
        return same(
          String(digits > 1 && this.chance(0.25) ? Number(number.toPrecision(digits > 2 ? 2 : 1)) : number),
        );
      }
      case 'year':
        return same(String(this.chance(0.7) ? between(1980, 2035) : between(1400, 2099)));
      case 'percent': {
        const number = between(1, 100);
        return this.varied({ en: [`${number}%`], zh: [`${number}%`], fr: [`${number} %`] });
      }
      case 'decimal': {
        const number = (random.next() * random.pick([2, 10, 10, 100])).toFixed(between(1, 2));
        return this.varied({
          en: [number],
          zh: [number],
          fr: [number, ...range(3).map(() => number.replace('.', ','))],
        });
      }
      case 'time': {
        const hour = between(1, 23);
        const minute = String(this.chance(0.6) ? between(1, 11) * 5 : between(0, 59)).padStart(2, '0');
        return this.varied({
          en: [`${hour}:${minute}`],
          zh: [`${hour}:${minute}`, `${hour}点${minute}分`, `${hour}点${minute}`],
          fr: [`${hour}h${minute}`, `${hour}h${minute}`, `${hour} h ${minute}`, `${hour}:${minute}`],
        });
      }
      case 'date': {
        const [month, day] = [random.integer(12), between(1, 31)];
        const [en, fr] = ['en', 'fr'].map((locale) =>
          MONTHS[month].toLocaleString(locale, { month: 'long' }),
        );
        return this.varied({
          en: [`${en} ${day}`, `${en} ${day}`, `${day} ${en}`],
          zh: [`${month + 1}月${day}日`, `${month + 1}月${day}号`],
          fr: [`${day === 1 ? '1er' : day} ${fr}`],
        });
      }
      case 'city': {
        const city = this.pick(kind);
        return this.chance(0.1) ? this.inLatinLetters(this.madeUp('surname')) : (language) => city[language];
      }
      case 'country': {
        const country = random.pick(byKind.get(kind)!.filter(({ capital }) => capital || !needsCapital));
        const capital = places.find(({ kind, en }) => kind === 'city' && en === country.capital)!;
        return (language, form) => {
          if (form === 'capital') return capital[language];
          if (language === 'fr') return form === 'in' ? country.frIn : country.frThe;
          return (form === 'in' ? { en: 'in ', zh: '在' }[language] : '') + country[language];
        };
      }
      default: {
        const noun = this.pick(kind);
        return (language, form) =>
          ({ en: englishNoun, zh: chineseNoun, fr: frenchNoun })[language](noun, form);
      }
    }
  }

  /** Most names are new, so that the only way to get them right is to copy them. */
  private madeUp(kind: string): string {
    const [first, second] = range(2).map(() => this.pick(kind).en);
    if (this.chance(0.08)) return first;
    const spliced =
      first.slice(0, 1 + this.random.integer(first.length)) +
      second.slice(-1 - this.random.integer(second.length - 1)).toLowerCase();
    const letters = [...spliced].map((letter, at) => {
      if (!/\p{L}/u.test(letter) || !this.chance(0.08)) return letter;
      const other = this.random.pick(LETTERS);
      return at === 0 ? other.toUpperCase() : other;
    });
    return letters
      .slice(0, 12)
      .join('')
      .replace(/\P{L}+$/u, '');
  }

  private product(): string {
    const capitals = (): string =>
      range(2 + this.random.integer(4))
        .map(() => this.random.pick(LETTERS.slice(0, 26)).toUpperCase())
        .join('');
    return this.random.pick([
      () => this.pick('latin').en,
      () => this.madeUp('latin'),
      () => this.madeUp('latin'),
      capitals,
      () =>
        this.madeUp('latin').slice(0, 5) + (this.chance(0.5) ? capitals() : this.madeUp('latin').slice(0, 5)),
    ])();
  }

  /** Inside Chinese, people often leave out the capital. */
  private inLatinLetters(name: string): Value {
    const typed = this.source === 'zh' && this.chance(0.1) ? name.toLowerCase() : name;
    return (language) => (language === this.source ? typed : name);
  }

  private person(kind: string): Value {
    const readsChinese = this.source === 'zh';
    if (readsChinese && this.chance(0.06)) {
      const known = this.random.pick(byKind.get(kind)!.filter(({ zh }) => zh));
      return (language) => (language === 'zh' ? known.zh : known.en);
    }
    if (this.chance(readsChinese ? 0.25 : 0.08)) {
      const family = this.pick('chinese-surname');
      const given = range(this.chance(0.7) ? 2 : 1).map(() => this.pick('chinese-given'));
      if (this.chance(0.1)) given.splice(0, given.length - 1, { en: 'xiao', zh: '小' });
      const [zh, en] = ['zh', 'en'].map((language) => given.map((part) => part[language]).join(''));
      if (kind === 'surname') return (language) => (language === 'zh' ? family.zh : family.en);
      // Without a family name, nothing says that letters are pinyin.
      if (readsChinese && given.length === 2 && this.chance(0.25))
        return (language) => (language === 'zh' ? zh : capitalize(en));
      return (language) => (language === 'zh' ? family.zh + zh : `${family.en} ${capitalize(en)}`);
    }
    const isFull = kind !== 'surname' && this.chance(0.2);
    return this.inLatinLetters(this.madeUp(kind) + (isFull ? ` ${this.madeUp('surname')}` : ''));
  }
}
