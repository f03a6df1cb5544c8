/** The figures of the page as tables. */
import { phraseLabel } from '../../charts/statistical/columns';
import { meetingValue, type MeetingTable } from '../../charts/statistical/meeting-matrix';
import { messages } from '../../messages';
import type { Lattice, Step } from '../../statistical/word/lattice';
import type { MeetingColumn, Meetings } from '../../statistical/word/meetings';
import type { StackTrace } from '../../statistical/word/trace';
import type { ScoredWords } from '../../statistical/word/views';
import type { FigureTable } from '../../ui/figure-numbers';

/** `paths` adds a column for each path, with the turn at which it takes the candidate. */
export function latticeNumbers({ columns }: Lattice, paths: [name: string, path: Step[]][]): FigureTable {
  const name = messages.statistical.columns;
  return {
    columns: [name.source, name.candidate, name.direct, name.channel, ...paths.map(([title]) => title)],
    rows: columns.flatMap(({ word, candidates }, column) =>
      candidates.map(({ words, direct, channel }, candidate) => [
        ...[word, phraseLabel(words), direct, channel],
        ...paths.map(
          ([, path]) =>
            1 + path.findIndex((step) => step.column === column && step.candidate === candidate) || '',
        ),
      ]),
    ),
  };
}

export function meetingNumbers(meetings: Meetings, table: MeetingTable, asShare: boolean): FigureTable {
  return {
    columns: [messages.statistical.columns.word, ...meetings.columns.map(({ word }) => word)],
    rows: meetings.targets.map(({ word }, row) => [
      word,
      ...meetings.columns.map((_, column) => meetingValue(meetings, table, asShare, { column, row })),
    ]),
  };
}

export function contestNumbers({ leaders, total }: MeetingColumn): FigureTable {
  const { columns: name, dictionary } = messages.statistical;
  return {
    columns: [name.word, name.count, dictionary.byCounting, dictionary.byEm],
    rows: leaders.map(({ word, count, ibm }) => [word, count, count / total, ibm]),
  };
}

export function wordNumbers({ words, scores }: ScoredWords, title: string): FigureTable {
  const name = messages.statistical.columns;
  return {
    title,
    columns: [name.word, name.probability, name.order],
    rows: scores.map(({ logProbability, order }, at) => [
      words[at] ?? messages.charts.end,
      Math.exp(logProbability),
      order,
    ]),
  };
}

export function stackNumbers({ nodes }: StackTrace, { columns }: Lattice): FigureTable {
  const { columns: own } = messages.statistical;
  const { columns: name, fates } = messages.figures;
  return {
    columns: [
      name.node,
      name.parent,
      name.step,
      own.source,
      own.candidate,
      name.score,
      own.future,
      name.status,
    ],
    rows: nodes
      .slice(1)
      .map(({ id, parent, depth, step, words, score, future, fate, mergedInto }) => [
        ...[id, parent, depth, columns[step.column].word, phraseLabel(words), score, future],
        mergedInto === undefined ? fates[fate] : messages.search.tree.stacks.merged,
      ]),
  };
}
