/** A source sentence above its translation, with room between them for lines. */
import type { Token } from '../text/tokenizer-data';
import type { Glosses } from '../state/glosses';
import { layOutRow, type RowLayout } from './token-layout';
import { GLOSS_HEIGHT, hasGlossLine, TOKEN_HEIGHT } from './token-row';

const SPAN = 170;

export interface FacingRows {
  above: RowLayout;
  below: RowLayout;
  /** The figure's size. */
  full: number;
  height: number;
  /** The y of the source row, and of the lines' two ends. */
  top: number;
  from: number;
  to: number;
  /** The x at which a row starts: centred, unless the figure scrolls. */
  indent(row: RowLayout): number;
  centre(row: RowLayout, index: number): number;
}

export function layOutFacingRows(
  { source, target }: Record<'source' | 'target', Token[]>,
  glosses: Glosses,
  available: number,
  leastWidth = 0,
  targetGlosses: Glosses = [],
): FacingRows {
  const room = { least: 28, most: 96, available };
  const [above, below] = [layOutRow(source, glosses, room), layOutRow(target, targetGlosses, room)];
  const full = Math.max(above.width, below.width, leastWidth);
  const top = hasGlossLine(source, glosses) ? GLOSS_HEIGHT : 0;
  const [from, to] = [top + TOKEN_HEIGHT + 4, top + TOKEN_HEIGHT + SPAN];
  const indent = (row: RowLayout): number => (full > available ? 0 : (full - row.width) / 2);
  const centre = (row: RowLayout, index: number): number =>
    indent(row) + row.slots[index].x + row.slots[index].width / 2;
  const height = to + TOKEN_HEIGHT + 4 + (targetGlosses.some(Boolean) ? GLOSS_HEIGHT : 0);
  return { above, below, full, height, top, from, to, indent, centre };
}
