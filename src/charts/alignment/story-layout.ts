/** The story as five rows of words. A word comes from one word of the row above, or is new. */
import type { Story } from '../../alignment/story';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { Glosses } from '../../state/glosses';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import { glossLabel } from '../token-layout';

export interface StoryWord {
  text: string;
  /** The position of the given word that it descends from, or null for NULL. */
  given: number | null;
  /** Its position in the generated sentence, once it is a word of that. */
  generated?: number;
  /** Under the word: a probability, or in the first row a gloss. */
  note: string;
  /** Under the note, when the source is what is generated. */
  gloss?: string;
  x: number;
  width: number;
  /** The x of the word above that it comes from. */
  from?: number;
}

const GAP = 8;
const WIDEST = 120;

const needOf = (words: string[], notes: string[]): number =>
  GAP +
  Math.max(
    ...words.map((word) => textWidth(word, TOKEN_SIZE)),
    ...notes.map((note) => textWidth(note, SMALL_SIZE)),
  );

/** The centres and widths of columns, widened to fill `available`. */
function place(needs: number[], available: number): { x: number; width: number }[] {
  const spare = Math.max(0, (available - sum(needs)) / needs.length);
  let end = 0;
  return needs.map((need) => {
    const width = Math.floor(Math.max(need, Math.min(WIDEST, need + spare)));
    end += width;
    return { x: end - width / 2, width };
  });
}

export function layOutStory(
  story: Story,
  glosses: Record<'given' | 'generated', Glosses>,
  available: number,
): StoryWord[][] {
  const { chance, story: text, null: nullWord } = messages.align;
  const { givenWords, generatedWords, fertility, translation, distortion } = story;
  const fertilityNote = (given: number): string =>
    `${text.copies(fertility[given].count)}: ${chance(fertility[given].probability)}`;
  const gloss = (given: number): string => glossLabel(false, glosses.given[given]);

  // A column for each copy, one for each word that makes none, and NULL's last.
  const columns = [...givenWords.keys(), null].flatMap((given) => {
    const made = translation.filter((step) => step.given === given);
    return (made.length || given === null ? made : [undefined]).map((step, copy) => ({ given, step, copy }));
  });
  const slots = place(
    columns.map(({ given, step }) =>
      needOf(
        [given === null ? nullWord : givenWords[given], step ? generatedWords[step.generated] : ''],
        [
          step ? chance(step.probability) : '',
          ...(given === null ? [] : [fertilityNote(given), gloss(given)]),
        ],
      ),
    ),
    available,
  );
  const placed = columns.map((column, index) => ({ ...column, ...slots[index] }));

  const start = givenWords.map((word, given): StoryWord => {
    const own = placed.filter((column) => column.given === given);
    return { text: word, given, note: gloss(given), x: (own[0].x + own.at(-1)!.x) / 2, width: own[0].width };
  });
  const copies = placed.flatMap(({ given, step, copy, x, width }): StoryWord[] =>
    given === null
      ? []
      : [
          {
            text: step ? givenWords[given] : '∅',
            given,
            note: copy ? '' : fertilityNote(given),
            x,
            width,
            from: start[given].x,
          },
        ],
  );
  const live = placed.flatMap(({ step, x, width }) => (step ? [{ ...step, x, width }] : []));
  const inserted = live.map(({ given, x, width }): StoryWord => ({
    text: given === null ? nullWord : givenWords[given],
    given,
    note: '',
    x,
    width,
    from: given === null ? undefined : x,
  }));
  const translated = live.map(({ given, generated, probability, x, width }): StoryWord => ({
    text: generatedWords[generated],
    given,
    generated,
    note: chance(probability),
    x,
    width,
    from: x,
  }));
  const ordered = translated
    .toSorted((a, b) => a.generated! - b.generated!)
    .map((word) => {
      const move = distortion.find(({ generated }) => generated === word.generated);
      return {
        ...word,
        note: move ? chance(move.probability) : '',
        gloss: glossLabel(false, glosses.generated[word.generated!]),
      };
    });
  const ends = place(
    ordered.map(({ text, note, gloss }) => needOf([text], [note, gloss])),
    Math.min(available, placed.at(-1)!.x + placed.at(-1)!.width / 2),
  );
  return [start, copies, inserted, translated, ordered.map((word, index) => ({ ...word, ...ends[index] }))];
}
