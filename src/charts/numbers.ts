/** The tables of the charts that several pages show. */
import type { Cell } from '../base/csv';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import type { FigureTable } from '../ui/figure-numbers';
import type { Tree } from './beam-tree/tree';
import { tokenLabel } from './token-layout';

/** α, laid out as in the heatmap. */
export function attentionNumbers({ source, target, weights }: AttentionMap): FigureTable {
  const { columns, tables } = messages.figures;
  return {
    title: tables.attention,
    columns: [columns.written, ...source.map((_, column) => tokenLabel(source, column))],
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
