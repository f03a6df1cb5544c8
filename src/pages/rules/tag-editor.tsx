import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import { TAGS, WINDOW, type TagRow } from '../../statistical/hiero/tags';
import type { Glosses } from '../../state/glosses';
import { Scroller } from '../../ui/scroller';

/** The link's `tags`, such as `OTX.OOT`, or `none`. Undefined unless they fit the sentence. */
export function readTags(text: string | undefined, words: number): TagRow[] | undefined {
  if (text === 'none') return [];
  const rows = text?.split('.');
  const fits =
    rows && rows.length <= WINDOW && rows.every((row) => row.length === words && /^[OTX]+$/.test(row));
  return fits ? rows.map((row) => [...row] as TagRow) : undefined;
}

export const writeTags = (rows: readonly TagRow[]): string =>
  rows.map((row) => row.join('')).join('.') || 'none';

interface Props {
  words: string[];
  glosses: Glosses;
  rows: TagRow[];
  /** The grammar's own, to mark what differs. */
  original: TagRow[];
  onChange(rows: TagRow[]): void;
}

/** The window of five. Pressing a tag turns it into the next, and pressing a masked row brings it into use. */
export function TagEditor({ words, glosses, rows, original, onChange }: Props): ReactNode {
  const text = messages.rules.edit;
  const rowAt = (slot: number): TagRow => rows[slot] ?? words.map(() => 'O');
  const turn = (slot: number, at: number): void => {
    const tag = TAGS[(TAGS.indexOf(rowAt(slot)[at]) + 1) % TAGS.length];
    onChange(
      range(Math.max(rows.length, slot + 1))
        .map(rowAt)
        .with(slot, rowAt(slot).with(at, tag)),
    );
  };
  return (
    <Scroller label={text.title}>
      <table className="tag-table tag-editor" data-repeats data-testid="tag-editor">
        <thead>
          <tr>
            <td />
            {words.map((word, at) => (
              <th key={at} scope="col">
                <span className="note">{glossLabel(false, glosses[at])}</span>
                <span className="source">{word}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(WINDOW).map((slot) => (
            <tr key={slot} className={slot < rows.length ? undefined : 'padding'}>
              <th scope="row">{slot < rows.length ? text.sequence(slot + 1) : text.masked}</th>
              {rowAt(slot).map((tag, at) => (
                <td key={at}>
                  <button
                    className="tag"
                    data-tag={tag}
                    data-edited={tag !== (original[slot]?.[at] ?? 'O') || undefined}
                    aria-label={text.tagOf(tag, words[at], slot + 1)}
                    onClick={() => turn(slot, at)}
                  >
                    {tag}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
