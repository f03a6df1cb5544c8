/** Whether two sentences say the same thing in the same words. Case and spacing, which no model here sees, never count. */
import { scanWords } from '../text/words';

export interface SameWords {
  /** `fullStop`: one has a final stop and the other has none. */
  punctuation?: 'fullStop' | 'other';
  /** Where one is contracted and the other is not, as each writes it: [“I'm”, “I am”]. */
  contractions: [string, string][];
}

const MARK = /^(?:[.,!?;:"'()«»。、–—-]|\.{3})$/;
const CLITICS = new Map(
  Object.entries({
    "'m": ['am'],
    "'re": ['are'],
    "'ve": ['have'],
    "'ll": ['will', 'shall'],
    "'d": ['would', 'had'],
    "'s": ['is', 'has', 'us'],
  }),
);
const NEGATED = /^(.+)(?:n't|(?<=^ca)nnot)$/;
const VERBS = new Map(Object.entries({ ca: 'can', wo: 'will', sha: 'shall' }));

interface Word {
  /** In lower case. */
  word: string;
  written: string;
  /** This word and the one before, if they are written as one. */
  contraction?: string;
}

/** The words, with “don't” as two, and each mark with the number of words before it. */
function read(text: string): { words: Word[]; marks: string[] } {
  const words: Word[] = [];
  const marks: string[] = [];
  for (const { text: written } of scanWords(text, (run) => [...run])) {
    const word = written.toLowerCase();
    const verb = NEGATED.exec(word)?.[1];
    if (MARK.test(word)) marks.push(words.length + word);
    else if (verb)
      words.push({ word: VERBS.get(verb) ?? verb, written }, { word: 'not', written, contraction: written });
    else if (CLITICS.has(word)) words.push({ word, written, contraction: words.at(-1)?.written + written });
    else words.push({ word, written });
  }
  return { words, marks };
}

/** Undefined if the words differ. */
export function compareWording(one: string, other: string): SameWords | undefined {
  const sides = [read(one), read(other)];
  const [first, second] = sides.map(({ words }) => words);
  const standsFor = (short: Word, long: Word): boolean =>
    CLITICS.get(short.word)?.includes(long.word) ?? false;
  const isSame = (a: Word, b: Word): boolean => a.word === b.word || standsFor(a, b) || standsFor(b, a);
  if (first.length !== second.length || !first.every((word, at) => isSame(word, second[at])))
    return undefined;

  const pairAt = (words: Word[], at: number): string =>
    words[at].contraction ?? `${words[at - 1]?.written} ${words[at].written}`;
  const contractions = [...first.keys()]
    .filter((at) => first[at].contraction?.toLowerCase() !== second[at].contraction?.toLowerCase())
    .map((at): [string, string] => [pairAt(first, at), pairAt(second, at)]);

  const [fewer, more] = sides.map(({ marks }) => marks).sort((a, b) => a.length - b.length);
  const hasMarks = (marks: string[]): boolean => marks.join(' ') === more.join(' ');
  if (hasMarks(fewer)) return { contractions };
  const lacksStop = ['.', '。'].some((stop) => hasMarks([...fewer, first.length + stop]));
  return { punctuation: lacksStop ? 'fullStop' : 'other', contractions };
}

/** A model can spell one text in several ways, as `gir·affe` or `gi·raffe`. */
export function isSameText(one: string, other: string): boolean {
  const wording = compareWording(one, other);
  return wording !== undefined && !wording.punctuation && wording.contractions.length === 0;
}
