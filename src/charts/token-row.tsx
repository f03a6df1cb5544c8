/** Token labels for any figure: in their role's colour, lit when in focus, and able to take it. */
import type { ReactNode } from 'react';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import { isFocused, wordHandlers, type FocusControl, type WordFocus } from '../state/focus';
import type { Gloss, Glosses } from '../state/glosses';
import './charts.css';
import { glossLabel, isMark, tokenLabel, type RowLayout } from './token-layout';

export const TOKEN_HEIGHT = 30;
export const GLOSS_HEIGHT = 18;

interface LabelProps {
  tokens: readonly Token[];
  index: number;
  side: WordFocus['side'];
  box: { x: number; y: number; width: number; height: number };
  align?: 'middle' | 'end';
  control?: FocusControl;
}

export function TokenLabel({ tokens, index, side, box, align = 'middle', control }: LabelProps): ReactNode {
  const { word, unknown, seen } = tokens[index];
  const lit = isFocused(control?.focus, side, word);
  const role = isMark(tokens[index]) ? 'end' : side;
  return (
    <g
      className={`token ${role}${unknown ? ' unknown' : seen === undefined ? '' : ' rare'}`}
      data-side={side}
      data-word={word}
      data-lit={lit || undefined}
      {...(control && word >= 0 && { role: 'button', tabIndex: 0, ...wordHandlers(control, { side, word }) })}
    >
      <rect {...box} rx={5} />
      <text
        x={box.x + (align === 'end' ? box.width - 6 : box.width / 2)}
        y={box.y + box.height / 2}
        textAnchor={align}
      >
        {tokenLabel(tokens, index)}
      </text>
    </g>
  );
}

interface RowProps extends Pick<LabelProps, 'tokens' | 'side' | 'control'> {
  layout: RowLayout;
  /** Drawn above the words, so that the words touch what they label. */
  glosses?: Glosses;
  /** For the lower of two rows, whose glosses stand in the GLOSS_HEIGHT under it. */
  glossesBelow?: boolean;
}

export const glossClass = (unknown: boolean, gloss: Gloss | undefined): string =>
  unknown ? 'gloss warning' : gloss?.guess ? 'gloss guess' : 'gloss';

export function hasGlossLine(tokens: readonly Token[], glosses: Glosses): boolean {
  return tokens.some(({ unknown }) => unknown) || glosses.some(Boolean);
}

/** The tokens fill y from 0 to TOKEN_HEIGHT; their glosses stand in the GLOSS_HEIGHT above. */
export function TokenRow({
  tokens,
  side,
  control,
  layout: { slots },
  glosses,
  glossesBelow,
}: RowProps): ReactNode {
  return (
    <>
      {glosses &&
        wordsOf(tokens).map(({ first, pieces, unknown }, word) => {
          const last = slots[first + pieces - 1];
          const label = glossLabel(unknown, glosses[word]);
          return (
            label && (
              <text
                key={word}
                className={glossClass(unknown, glosses[word])}
                x={(slots[first].x + last.x + last.width) / 2}
                y={glossesBelow ? TOKEN_HEIGHT + GLOSS_HEIGHT / 2 : -GLOSS_HEIGHT / 2}
              >
                {label}
              </text>
            )
          );
        })}
      {slots.map(({ x, width }, index) => (
        <TokenLabel
          key={index}
          {...{ tokens, index, side, control }}
          box={{ x, y: 0, width, height: TOKEN_HEIGHT }}
        />
      ))}
    </>
  );
}
