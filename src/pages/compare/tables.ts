/** The report as rows for a spreadsheet, unrounded and for every seed. */
import type { Cell } from '../../base/csv';
import { messages } from '../../messages';
import { unfairnessOf } from '../../neural/experiments/fairness';
import type { Study, TestSet, Trial } from '../../neural/experiments/study';
import type { FigureTable } from '../../ui/figure-numbers';

const rowsOf = {
  scores: ({ comparison, systems }, { name: testSet, kept }) =>
    comparison.systems.map(({ name, bleu, interval, chrf }, system) => [
      ...[name, bleu.score, interval.low, interval.high, chrf.score],
      ...[comparison.sentenceCount, systems[system].model?.parameters, bleu.signature],
      ...[chrf.signature, testSet, kept ? kept.of - kept.sentences.length : 0],
    ]),

  training: ({ systems }) =>
    systems.some(({ background }) => background)
      ? systems.map(({ name, background }) => [
          ...[name, background?.corpora.join(' + '), background?.pairs],
          background?.complete ? background.seen : messages.compare.training.seenCount(background?.seen ?? 0),
        ])
      : [],

  pairs: ({ comparison, systems }) =>
    comparison.pairs.map(({ first, second, test }) => [
      ...[systems[first.system].name, systems[second.system].name],
      ...[test.difference, test.interval.low, test.interval.high],
      ...[test.wins.first, test.wins.second, test.pValue],
      unfairnessOf(systems[first.system], systems[second.system]) ? 'withheld' : test.verdict,
    ]),

  length: ({ comparison, systems }) =>
    systems.flatMap(({ name }, system) =>
      comparison.byLength.map(({ from, to, sentenceCount, scores }) => [
        name,
        from,
        to,
        sentenceCount,
        scores[system],
      ]),
    ),

  frequency: ({ comparison, systems }) =>
    systems.flatMap(({ name }, system) =>
      comparison.byFrequency.map(({ from, to, accuracies }) => {
        const { matches, outputWords, referenceWords, fMeasure } = accuracies[system];
        return [name, from, to, matches, outputWords, referenceWords, fMeasure];
      }),
    ),

  ngrams: ({ comparison, systems }) =>
    comparison.pairs
      .flatMap(({ first, second }) => [
        [first, second],
        [second, first],
      ])
      .flatMap(([side, rival]) =>
        side.ngrams.map(({ ngram, matches, rivalMatches }) => [
          ...[systems[side.system].name, systems[rival.system].name],
          ...[ngram, matches, rivalMatches],
        ]),
      ),

  curves: ({ systems }) =>
    systems.flatMap(({ name, model }) =>
      (model?.validations ?? []).map(({ step, trainingLoss, loss, bleu }) => [
        name,
        step,
        trainingLoss,
        loss,
        bleu,
      ]),
    ),

  tagLoss: ({ systems }) =>
    systems.flatMap(({ name, model }) =>
      (model?.validations ?? []).flatMap(({ step, loss, tags }) =>
        tags ? [[name, step, loss, tags.loss, tags.sourceNorm, tags.targetNorm]] : [],
      ),
    ),

  spanScores: ({ systems, underX = [] }, { spans }) =>
    underX.map(({ score, interval }, system) => [
      systems[system].name,
      score,
      interval.low,
      interval.high,
      spans!.length,
    ]),

  spans: ({ systems, underX = [] }, { spans }) =>
    underX.flatMap(({ spanScores }, system) =>
      spans!.map(({ sentence, source, reference }, at) => [
        ...[systems[system].name, sentence + 1, source[1], reference],
        ...[systems[system].spans![at], spanScores[at]],
      ]),
    ),

  sentences: ({ comparison, systems }, { sources, references, lengths, kept }) =>
    systems.flatMap(({ name, lines }, system) =>
      lines.map((output, at) => [
        ...[name, (kept?.sentences[at] ?? at) + 1, lengths[at], sources?.[at], references[0].lines[at]],
        ...[output, comparison.systems[system].sentenceScores[at]],
        ...references.slice(1).map(({ lines }) => lines[at]),
      ]),
    ),
} satisfies Record<string, (trial: Trial, testSet: TestSet) => Cell[][]>;

export type TableName = keyof typeof rowsOf;
const tableNames = Object.keys(rowsOf) as TableName[];

/** Those that only some studies have rows for. */
const occasional: TableName[] = ['training', 'curves', 'tagLoss', 'spanScores', 'spans'];

export function tablesOf({ trials, testSet }: Study): TableName[] {
  const mayLack: TableName[] = testSet.withheld ? tableNames : occasional;
  return tableNames.filter((name) => !mayLack.includes(name) || rowsOf[name](trials[0], testSet).length > 0);
}

/** The headings come first. Only a study with several seeds has a column for the seed. */
export function tableOf(name: TableName, { trials, testSet }: Study): Cell[][] {
  const { tables, seedColumn, referenceColumn } = messages.compare.csv;
  const moreReferences = name === 'sentences' ? testSet.references.slice(1) : [];
  const columns = [...tables[name].columns, ...moreReferences.map((_, index) => referenceColumn(index + 2))];
  const withSeed = (seed: Cell, row: Cell[]): Cell[] => (trials.length > 1 ? [seed, ...row] : row);
  return [
    withSeed(seedColumn, columns),
    ...trials.flatMap((trial, index) => rowsOf[name](trial, testSet).map((row) => withSeed(index + 1, row))),
  ];
}

export function figureTableOf(name: TableName, study: Study): FigureTable {
  const [headings, ...rows] = tableOf(name, study);
  return { columns: headings.map(String), rows };
}
