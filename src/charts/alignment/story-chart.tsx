import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import type { Direction } from '../../alignment/settings';
import type { Story } from '../../alignment/story';
import { orient } from '../../alignment/word-pairs';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import { isFocused, wordHandlers, type FocusControl, type WordFocus } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import '../charts.css';
import { TOKEN_HEIGHT } from '../token-row';
import './alignment.css';
import { storyNumbers } from './numbers';
import { layOutStory, type StoryWord } from './story-layout';

interface Props {
  story: Story;
  direction: Direction;
  /** The last row that is shown, from 0 to 4. */
  step: number;
  /** Of the source words. */
  glosses?: Glosses;
  control?: FocusControl;
  width?: number;
  /** Brings the rows close together. */
  compact?: boolean;
}

const LEFT = 116;
const NOTE_HEIGHT = 20;
/** Where each row starts. The last is further down, since its lines cross. */
const ROW_TOPS = { roomy: [0, 86, 166, 236, 366], compact: [0, 60, 120, 162, 244] };
const curve = linkVertical();

export function StoryChart({
  story,
  direction,
  step,
  glosses = [],
  control,
  width = 0,
  compact,
}: Props): ReactNode {
  const tops = ROW_TOPS[compact ? 'compact' : 'roomy'];
  const text = messages.align.story;
  const sides = orient<WordFocus['side']>(direction, 'source', 'target');
  const rows = layOutStory(story, orient(direction, glosses, []), width - LEFT);
  const focusOf = ({ given, generated }: StoryWord): WordFocus | undefined =>
    generated !== undefined
      ? { side: sides.generated, word: generated }
      : given === null
        ? undefined
        : { side: sides.given, word: given };
  const isLit = ({ given, generated }: StoryWord): boolean =>
    isFocused(control?.focus, sides.given, given ?? -1) ||
    isFocused(control?.focus, sides.generated, generated ?? -1);

  const draw = (word: StoryWord, row: number, index: number): ReactNode => {
    const { x, from, note, gloss } = word;
    const [y, at, lit] = [tops[row], focusOf(word), isLit(word) || undefined];
    const above = tops[row - 1] + TOKEN_HEIGHT + (row === 3 ? 2 : NOTE_HEIGHT);
    return (
      <g key={index}>
        {from !== undefined && (
          <path
            className="story-line"
            data-lit={lit}
            d={curve({ source: [from, above], target: [x, y - 2] })!}
          />
        )}
        <g
          className={`token ${at?.side ?? 'end'}`}
          data-lit={lit}
          {...(control && at && wordHandlers(control, at))}
          {...(control && (row === 0 || row === rows.length - 1) && { role: 'button', tabIndex: 0 })}
        >
          <rect x={x - word.width / 2 + 2} y={y} width={word.width - 4} height={TOKEN_HEIGHT} rx={5} />
          <text x={x} y={y + TOKEN_HEIGHT / 2} textAnchor="middle">
            {word.text}
          </text>
        </g>
        {[note, gloss].map(
          (label, line) =>
            label && (
              <text
                key={line}
                className="small-label"
                x={x}
                y={y + TOKEN_HEIGHT + (line + 0.5) * NOTE_HEIGHT}
              >
                {label}
              </text>
            ),
        )}
      </g>
    );
  };

  return (
    <svg
      data-figure="alignment-story"
      role="group"
      aria-label={text.label}
      width={LEFT + Math.max(...rows.flat().map((word) => word.x + word.width / 2))}
      height={tops.at(-1)! + TOKEN_HEIGHT + (compact && direction === 'forward' ? 1 : 2) * NOTE_HEIGHT + 2}
    >
      <Numbers of={() => storyNumbers(story)} />
      {rows.map((words, row) => (
        <g key={row}>
          <text
            className={`small-label start${row === step ? ' current' : ''}`}
            y={tops[row] + TOKEN_HEIGHT / 2}
          >
            {text.steps[row]}
          </text>
          <g
            className="story-row"
            data-row={row}
            data-reached={row <= step}
            transform={`translate(${LEFT},0)`}
          >
            {words.map((word, index) => draw(word, row, index))}
          </g>
        </g>
      ))}
    </svg>
  );
}
