/** Model-written sentences in three languages, which are kept out of the shipped models' training text and serve as a test set. */
import { normalize } from '../../text/normalize';
import rows from './sentences.json';

export interface RoomRow {
  en: string;
  zh: string;
  fr: string;
  /** For the sentences such as a class would type: what a translation into each language must hold. Each key lists its alternatives. */
  keys?: Record<'en' | 'zh', string[][]>;
  /** The numbers and names that must be carried over as they are. */
  carried?: string[];
}

export function roomRows(): RoomRow[] {
  return rows;
}

const escape = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Digits and Latin letters match only as a whole number or word. `n't` matches as an ending. */
function holds(translation: string, key: string): boolean {
  const edge = (character: string): string => (/\d/.test(character) ? '\\d' : '\\p{sc=Latin}');
  const before = /^(n't|\p{sc=Han})/u.test(key) ? '' : `(?<!${edge(key[0])})`;
  const after = /\p{sc=Han}$/u.test(key) ? '' : `(?!${edge(key.at(-1)!)})`;
  return new RegExp(before + escape(key) + after, 'iu').test(normalize(translation));
}

export interface RoomScore {
  sentences: number;
  /** Those that came out with all their key words. */
  whole: number;
  namesAndNumbers: number;
  carried: number;
}

/** `translations` has one for each of `rows`, which all have keys. */
export function scoreRoom(rows: RoomRow[], translations: string[], target: 'en' | 'zh'): RoomScore {
  const carried = rows.flatMap((row, at) => row.carried!.map((item) => holds(translations[at], item)));
  const whole = rows.filter(({ keys }, at) =>
    keys![target].every((alternatives) => alternatives.some((key) => holds(translations[at], key))),
  );
  return {
    sentences: rows.length,
    whole: whole.length,
    namesAndNumbers: carried.length,
    carried: carried.filter(Boolean).length,
  };
}
