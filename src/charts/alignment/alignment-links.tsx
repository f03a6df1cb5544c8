import type { ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { linkKey, type JudgedLinks } from '../../metrics/aer';
import { Numbers } from '../../ui/figure-numbers';
import { isFocused, type FocusControl, type WordFocus } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { layOutRow } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenRow } from '../token-row';
import './alignment.css';
import { linkNumbers } from './numbers';
import { asTokens, NULL_WIDTH } from './words';

type Side = WordFocus['side'];
export type LinkLook = 'plain' | keyof JudgedLinks;

export interface DrawnLink {
  link: Link;
  look: LinkLook;
  /** From 0 to 1, for a link that is only so likely. */
  weight?: number;
}

export const plainLinks = (links: readonly Link[]): DrawnLink[] =>
  links.map((link) => ({ link, look: 'plain' }));

export function judgedLinks(judged: Partial<JudgedLinks>): DrawnLink[] {
  return Object.entries(judged).flatMap(([look, links]) =>
    links.map((link) => ({ link, look: look as LinkLook })),
  );
}

interface Props {
  pair: SentencePair;
  links: DrawnLink[];
  glosses?: Glosses;
  targetGlosses?: Glosses;
  control?: FocusControl;
  width?: number;
  /** The height of the lines. */
  span?: number;
  /** The sides that start with NULL, which takes the other side's unlinked words. */
  nulls?: readonly Side[];
}

const THICKEST = 7;

export function AlignmentLinks({
  pair,
  links,
  glosses = [],
  targetGlosses = [],
  control,
  width = 0,
  span = 64,
  nulls = [],
}: Props): ReactNode {
  const tokens = { source: asTokens(pair.sourceWords), target: asTokens(pair.targetWords) };
  const start = nulls.length ? NULL_WIDTH : 0;
  const room = { least: 28, most: 96, available: width - start };
  const rows = {
    source: layOutRow(tokens.source, glosses, room),
    target: layOutRow(tokens.target, targetGlosses, room),
  };
  const full = Math.max(rows.source.width, rows.target.width);
  const indent = (side: Side): number => start + (full > room.available ? 0 : (full - rows[side].width) / 2);
  const centre = (side: Side, index: number): number =>
    index < 0 ? start / 2 : indent(side) + rows[side].slots[index].x + rows[side].slots[index].width / 2;
  const top = glosses.some(Boolean) ? GLOSS_HEIGHT : 0;
  const rowTop = { source: top, target: top + TOKEN_HEIGHT + span };
  const path = ([source, target]: Link): string =>
    `M${centre('source', source)} ${top + TOKEN_HEIGHT + 3}L${centre('target', target)} ${rowTop.target - 3}`;
  const isLit = ([source, target]: Link): boolean =>
    isFocused(control?.focus, 'source', source) || isFocused(control?.focus, 'target', target);

  const present = links.filter(({ look }) => look !== 'missed').map(({ link }) => link);
  const unlinked = (side: Side, end: 0 | 1): number[] =>
    tokens[side].map(({ word }) => word).filter((word) => !present.some((link) => link[end] === word));
  const toNull = nulls.flatMap((side): Link[] =>
    side === 'source'
      ? unlinked('target', 1).map((word) => [-1, word])
      : unlinked('source', 0).map((word) => [word, -1]),
  );

  return (
    <svg
      data-figure="alignment-links"
      role="group"
      aria-label={messages.align.charts.links}
      width={start + full}
      height={rowTop.target + TOKEN_HEIGHT + (targetGlosses.some(Boolean) ? GLOSS_HEIGHT + 6 : 0)}
    >
      <Numbers of={() => linkNumbers(pair, links)} />
      {present.filter(isLit).map((link) => (
        <path key={linkKey(link)} className="link-glow" d={path(link)} />
      ))}
      {toNull.map((link) => (
        <path key={link.join()} className="word-link null" d={path(link)} data-null={link.join(' ')} />
      ))}
      {links.map(({ link, look, weight }) => (
        <path
          key={linkKey(link)}
          className={`word-link ${look}`}
          d={path(link)}
          style={
            weight === undefined
              ? undefined
              : { strokeWidth: (THICKEST * weight).toFixed(2), opacity: (0.25 + 0.75 * weight).toFixed(2) }
          }
          data-link={link.join('-')}
          data-look={look}
          data-weight={weight?.toFixed(4)}
          data-lit={isLit(link) || undefined}
        />
      ))}
      {nulls.map((side) => (
        <text key={side} className="null-word" x={start / 2} y={rowTop[side] + TOKEN_HEIGHT / 2}>
          {messages.align.null}
        </text>
      ))}
      {(['source', 'target'] as const).map((side) => (
        <g key={side} transform={`translate(${indent(side)},${rowTop[side]})`}>
          <TokenRow
            tokens={tokens[side]}
            layout={rows[side]}
            glosses={side === 'source' ? glosses : targetGlosses}
            glossesBelow={side === 'target'}
            {...{ side, control }}
          />
        </g>
      ))}
    </svg>
  );
}

/** `looks` gives each look its text. */
export function LinkLegend({ looks }: { looks: Partial<Record<LinkLook | 'null', string>> }): ReactNode {
  return (
    <div className="legend">
      {Object.entries(looks).map(([look, label]) => (
        <span key={look}>
          <svg width={30} height={10} aria-hidden="true">
            <path className={`word-link ${look}`} d="M2 5h26" />
          </svg>
          {label}
        </span>
      ))}
    </div>
  );
}
