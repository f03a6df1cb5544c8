/** The tables of the charts that several pages show. */
import type { Cell } from '../base/csv';
import { messages } from '../messages';
import type { Shown } from '../neural/transformer/heads';
import type { AttentionMap } from '../neural/translation';
import type { FigureTable } from '../ui/figure-numbers';
import type { Tree } from './beam-tree/tree';
import { tokenLabel } from './token-layout';

/** Such as “Cross-attention, layer 2, head 3”. */
export function shownName({ kind, layer, head, isOnly }: Shown): string {
  const text = messages.heads;
  if (isOnly) return text.kindNames[kind];
  return text.shown(text.kindNames[kind], layer + 1, head === undefined ? undefined : head + 1);
}

/** α, laid out as in the heatmap. */
export function attentionNumbers({ source, target, weights, shown }: AttentionMap): FigureTable {
  const { columns, tables } = messages.figures;
  return {
    title: shown ? shownName(shown) : tables.attention,
    columns: [
      shown && shown.kind !== 'cross' ? messages.heads.self.query : columns.written,
      ...source.map((_, column) => tokenLabel(source, column)),
    ],
    rows: weights.map((values, row) => [tokenLabel(target, row), ...values]),
  };
}

/** What a model wrote, and any measures of it. */
export function translationNumbers(source: string, output: string, ...more: [string, Cell][]): FigureTable {
  const { columns, tables } = messages.figures;
  return {
    title: tables.translation,
    columns: [columns.measure, columns.value],
    rows: [[columns.source, source], [columns.output, output], ...more],
  };
}

export function treeNumbers({ nodes }: Tree): FigureTable {
  const { columns: name, fates } = messages.figures;
  return {
    columns: [name.node, name.parent, name.step, name.token, name.logProbability, name.score, name.status],
    rows: nodes
      .slice(1)
      .map((node) => [
        node.id,
        node.parent,
        node.depth,
        node.label,
        node.logProbability,
        node.score,
        fates[node.fate],
      ]),
  };
}
