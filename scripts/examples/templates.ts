/** Small templates for the pools. In English, `(a|b)` allows either, and the first is the one that a text quotes. */
import { Random } from '../../src/base/random';
import { capitalize } from '../../src/text/casing';

export interface Phrase {
  source: string;
  english: string;
}

export interface Candidate extends Phrase {
  /** What filled each slot. */
  slots: Record<string, Phrase>;
}

/** With a part that any right translation renders in one of the part's wordings. */
export interface Keyed extends Phrase {
  key: Phrase;
}

const SLOT = /\{(\w+)\}/g;
const INNERMOST_CHOICE = /\(([^()]*)\)/;

/** `source=English` items, between semicolons or on lines of their own. */
export function phrases(list: string): Phrase[] {
  return list
    .trim()
    .split(/\s*[;\n]\s*/)
    .map((item) => item.split('='))
    .map(([source, english]) => ({ source, english }));
}

export function keyed(row: string): Keyed {
  const [whole, key] = phrases(row);
  return { ...whole, key };
}

/** Every way to make the choices. */
export function wordings(english: string): string[] {
  const choice = INNERMOST_CHOICE.exec(english);
  if (!choice) return [english];
  return [...new Set(choice[1].split('|').flatMap((one) => wordings(english.replace(choice[0], one))))];
}

/** The right translations. */
export const referencesOf = ({ english }: Phrase): string[] => wordings(english).map(capitalize);

function fillings(frame: Phrase, lists: Record<string, string>): Candidate[] {
  const choices = [...frame.source.matchAll(SLOT)].reduce<Candidate['slots'][]>(
    (all, [, name]) => all.flatMap((slots) => phrases(lists[name]).map((one) => ({ ...slots, [name]: one }))),
    [{}],
  );
  return choices.map((slots) => {
    const written = (side: keyof Phrase): string => frame[side].replace(SLOT, (_, name) => slots[name][side]);
    return { source: capitalize(written('source')), english: written('english'), slots };
  });
}

/** Each frame with the first phrase of each list, then all its other fillings, shuffled so that a search soon meets every kind. */
export function fill(frames: string, lists: Record<string, string> = {}): Candidate[] {
  const filled = phrases(frames).map((frame) => fillings(frame, lists));
  return [
    ...filled.map(([first]) => first),
    ...new Random(1).shuffled(filled.flatMap((all) => all.slice(1))),
  ];
}
