import { describe, expect, it } from 'vitest';
import { range } from '../../base/arrays';
import { writeSide, type Derivation } from './derivation';
import { replay, restoreTree, tagRows, tagWindow, type RestoredNode, type TagRow } from './tags';

const words = '犬类 是 与 人类 有 感情 的 少数 物种 之一'.split(' ');

function rule(start: number, end: number, side: string, ...children: Derivation[]): Derivation {
  const source = side.split(' ').map((symbol) => (/\d/.test(symbol) ? Number(symbol) : symbol));
  return { kind: /^[\d ]+$/.test(side) ? 'glue' : 'rule', start, end, source, target: source, children };
}

const clause = rule(2, 6, '与 0 有 1', rule(3, 4, '人类'), rule(5, 6, '感情'));
const canine = rule(
  0,
  10,
  '0 1',
  rule(0, 2, '0 1', rule(0, 1, '0', rule(0, 1, '犬类')), rule(1, 2, '是')),
  rule(2, 10, '0 之一', rule(2, 9, '0 的 1', clause, rule(7, 9, '少数 物种'))),
);

describe('tags', () => {
  it("gives the paper's nine rows", () => {
    const table = replay(canine, 10).map(({ rule, state, tags, silence }) => [
      writeSide(rule.source, rule.kind),
      state
        .map((part) => (typeof part === 'number' ? words[part] : part.kind === 'glue' ? 'S' : 'X'))
        .join(' '),
      tags?.join(' ') ?? silence,
    ]);
    expect(table.slice(0, 9)).toEqual([
      ['S X', 'S X', 'glue'],
      ['S X', 'S X X', 'glue'],
      ['X', 'X X X', 'glue'],
      ['犬类', '犬类 X X', 'adjacent-gaps'],
      ['是', '犬类 是 X', 'O T X X X X X X X X'],
      ['X₁ 之一', '犬类 是 X 之一', 'O O X X X X X X X T'],
      ['X₁ 的 X₂', '犬类 是 X 的 X 之一', 'O O X X X X T X X O'],
      ['与 X₁ 有 X₂', '犬类 是 与 X 有 X 的 X 之一', 'O O T X T X O O O O'],
      ['人类', '犬类 是 与 人类 有 X 的 X 之一', 'O O O T O O O O O O'],
    ]);
    expect(table.slice(9).map((row) => row[2])).toEqual(['stopped', 'stopped']);
  });

  it('tags final punctuation O, and gives nothing for no derivation', () => {
    expect(tagRows(rule(0, 1, '0', rule(0, 1, '好')), 2)).toEqual([['T', 'O']]);
    expect(tagRows(null, 1)).toEqual([]);
  });

  it.each([
    [0, 0],
    [2, 0],
    [5, 0],
    [6, 0],
    [7, 1],
    [10, 2],
  ])('keeps the middle five of %i sequences, from %i', (count, first) => {
    const rows = range(count).map((row): TagRow => range(10).map((at) => (at === row ? 'T' : 'O')));
    const window = tagWindow(rows, 10);
    expect(window.first).toBe(first);
    expect(window.rows.map((row) => row.indexOf('T'))).toEqual(
      range(5).map((at) => (at < count ? first + at : -1)),
    );
    expect(window.mask).toEqual(range(5).map((at) => at < count));
  });

  it('restores the tree, with 少数 物种 directly under its X', () => {
    const write = (node: number | RestoredNode): string =>
      typeof node === 'number' ? words[node] : `${node.label}(${node.children.map(write).join(' ')})`;
    expect(write(restoreTree(tagRows(canine, 10), 10))).toBe(
      'root(犬类 T(是) X(X(X(T(与) X(T(人类)) T(有) X(感情)) T(的) X(少数 物种)) T(之一)))',
    );
  });
});
