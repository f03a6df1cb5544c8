/** The names of columns: finding the row that holds them, and the column that a user means. */
import { filledCells, type Row } from './formats/table';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const SOURCE = anyOf('source src input original front 原文 源语言');
const TARGET = anyOf('target tgt trg output translation traduction reference back 译文 翻译 目标语言');
const CODES =
  'en zh cn fr de es it pt ru ja ko ar ro nl tr vi pl eng cmn zho yue fra deu spa ita por rus jpn kor ara heb';
const LANGUAGE = anyOf(`english chinese mandarin cantonese french german spanish italian portuguese russian
  japanese korean arabic hebrew hindi romanian dutch turkish vietnamese polish greek persian thai swahili
  ${CODES}
  anglais français chinois deutsch englisch español inglés 英文 英语 中文 汉语 法语 法文 日语 德语`);
const OTHER = anyOf('sentence text phrase lang language col column field');

/** The word alone, or with one more part: `en`, `zh-CN`, `source_text`, `English sentence`, `col1`. */
function heading(word: string): RegExp {
  const extra = `(?:${OTHER}|${LANGUAGE}|${SOURCE}|${TARGET})`;
  return new RegExp(
    `^(?:${extra}[ _-])?${word}s?(?:[ _-]?\\d|[_-][a-z]{1,4}| ?\\(.{1,20}\\)|[ _-]${extra})?:?$`,
    'i',
  );
}
const [sourceHeading, targetHeading, languageHeading] = [SOURCE, TARGET, LANGUAGE].map(heading);
const anyHeading = heading(`(?:${SOURCE}|${TARGET}|${LANGUAGE}|${OTHER})`);

const familiarCode = new RegExp(`^${anyOf(CODES)}([_-][a-z]{2,4})*$`, 'i');
export const isFamiliarCode = (cell: string): boolean => familiarCode.test(cell);

/** A title and a few lines of export details may stand above the headings. */
const HEADER_DEPTH = 12;
/** The rows that `findHeadings` looks at. */
export const TOP_ROWS = HEADER_DEPTH + 6;
export const endsSentence = (cell: string): boolean => /[.?!。？！؟]["”» ]*$/.test(cell);
export const isSentencePair = ({ cells }: Row): boolean => cells.filter(endsSentence).length > 1;

function languageName(code: string): string {
  const isCode = /^[a-z]{2,3}$/.test(code);
  return isCode ? new Intl.DisplayNames('en', { type: 'language' }).of(code)!.toLowerCase() : code;
}

/** The columns that go by this name, or failing that, whose name gives this language: `en-us`, `train.en`, `English`. */
export function columnsNamed(names: readonly string[], wanted: string): number[] {
  const plain = (name = ''): string => name.trim().toLowerCase().replaceAll('_', '-').normalize();
  const goal = plain(wanted);
  const ending = (name: string): string =>
    name
      .replace(/\.txt$/, '')
      .split(/[./]/)
      .at(-1)!;
  const tests: ((name: string) => boolean)[] = [
    (name) => name === goal,
    (name) => ending(name) === goal || name.endsWith(`/${goal}`),
    (name) => languageName(ending(name).split('-')[0]) === languageName(goal),
  ];
  const matches = tests.map((test) =>
    names.flatMap((name, column) => (name && test(plain(name)) ? [column] : [])),
  );
  return matches.find((columns) => columns.length > 0) ?? [];
}

/** The index of the row that has familiar headings, or those that the user asked for; otherwise −1. */
export function findHeadings(rows: readonly Row[], asked: readonly string[]): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const first = top.findIndex((row) => filledCells(row) > 1);
  // Lower down, "source, source" may be an entry of a word list. Among sentences it is not.
  const mayStandAt = (index: number): boolean =>
    index === first ||
    (!top.slice(0, index).some(isSentencePair) && rows.slice(index + 1, index + 6).some(isSentencePair));
  return top.findIndex(
    (row, index) =>
      filledCells(row) > 1 &&
      ((asked.length > 0 && asked.every((name) => columnsNamed(row.cells, name).length > 0)) ||
        (row.cells.filter((cell) => anyHeading.test(cell)).length > 1 && mayStandAt(index))),
  );
}

/** The source and the target among some columns, if their names single out two. */
export function pairByHeadings(names: readonly string[], columns: readonly number[]): number[] | undefined {
  const matching = (pattern: RegExp): number[] =>
    columns.filter((column) => pattern.test(names[column] ?? ''));
  const [sources, targets, languages] = [sourceHeading, targetHeading, languageHeading].map(matching);
  if (sources.length === 1 && targets.length === 1 && sources[0] !== targets[0])
    return [sources[0], targets[0]];
  return languages.length === 2 ? languages : undefined;
}
