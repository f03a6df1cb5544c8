/** The tables of BLEU's charts. */
import type { Cell } from '../../base/csv';
import { messages } from '../../messages';
import type { BleuResult } from '../../metrics/bleu';
import type { BleuScore } from '../../metrics/bleu-score';
import type { OrderTrace } from '../../metrics/bleu-trace';
import type { ChrfResult } from '../../metrics/chrf';
import type { CorpusOverview, SentenceRow } from '../../metrics/corpus-view';
import type { FigureTable } from '../../ui/figure-numbers';

/** `more` are further rows for the table of the score. */
export function bleuNumbers(bleu: BleuScore | BleuResult, more: Cell[][] = []): FigureTable[] {
  const name = messages.figures.columns;
  return [
    {
      title: name.precision,
      columns: [name.order, name.matches, name.total, name.precision, name.smoothed, name.weight],
      rows: bleu.orders.map((each) => [
        each.order,
        each.matches,
        each.total,
        each.rawPrecision,
        each.precision,
        each.weight,
      ]),
    },
    {
      title: name.score,
      columns: [name.measure, name.value],
      rows: [
        [name.candidateLength, bleu.candidateLength],
        [name.referenceLength, bleu.referenceLength],
        [name.penalty, bleu.brevityPenalty],
        [messages.bleu.name, bleu.score],
        ...('signature' in bleu ? [[messages.bleu.score.signature, bleu.signature]] : []),
        ...more,
      ],
    },
  ];
}

/** `scored` names the files, or gives the texts, that the score is of. */
export function scoreNumbers(bleu: BleuResult, chrf: ChrfResult, scored: Cell[][]): FigureTable[] {
  const text = messages.bleu.chrf;
  return [
    ...bleuNumbers(bleu, [[text.name, chrf.score], [text.signature, chrf.signature], ...scored]),
    {
      title: text.name,
      columns: [text.order, messages.figures.columns.matches, text.inCandidate, text.inReference],
      rows: chrf.orders.map((each, index) => [
        index + 1,
        each.matches,
        each.candidateTotal,
        each.referenceTotal,
      ]),
    },
  ];
}

/** `numbers` are those that the page gives the references. */
export function ngramNumbers({ order, ngrams }: OrderTrace, numbers: number[]): FigureTable {
  const name = messages.figures.columns;
  return {
    title: messages.bleu.grams(order),
    columns: [
      name.ngram,
      name.count,
      name.mostInReference,
      name.matches,
      ...numbers.map(messages.bleu.ngrams.inReference),
    ],
    rows: ngrams.map((each) => [
      ...[each.tokens.join(' '), each.count, each.largestReferenceCount, each.clippedCount],
      ...each.referencePositions.map(({ length }) => length),
    ]),
  };
}

/** The columns of counts add up to the corpus's. */
export function sentenceNumbers(rows: SentenceRow[], referenceNames: string[]): FigureTable {
  const { columns, matchesOf, referenceIn } = messages.bleu.corpus;
  const name = messages.figures.columns;
  return {
    columns: [
      ...[columns.line, name.output, columns.bleu, columns.chrf, ...referenceNames.map(referenceIn)],
      ...rows[0].counts.matches.flatMap((_, index) => [matchesOf(index + 1), messages.bleu.grams(index + 1)]),
      ...[name.candidateLength, name.referenceLength],
    ],
    rows: rows.map(({ line, candidate, bleu, chrf, references, counts }) => [
      ...[line, candidate, bleu, chrf, ...references],
      ...counts.matches.flatMap((matches, index) => [matches, counts.totals[index]]),
      ...[counts.candidateLength, counts.referenceLength],
    ]),
  };
}

export function bandNumbers({
  bands,
  bleu,
  meanSentenceBleu,
  size,
  unmatched,
  short,
}: CorpusOverview): FigureTable[] {
  const name = messages.figures.columns;
  const text = messages.bleu.corpus;
  const step = 100 / bands.length;
  return [
    {
      title: text.histogram,
      columns: [name.from, name.to, text.sentences],
      rows: bands.map((sentences, band) => [band * step, (band + 1) * step, sentences]),
    },
    {
      title: name.score,
      columns: [name.measure, name.value],
      rows: [
        [text.corpusBleu, bleu.score],
        [text.mean, meanSentenceBleu],
        [text.sentences, size],
        [text.unmatchedCount, unmatched],
        [text.shortCount, short],
        [messages.bleu.score.signature, bleu.signature],
      ],
    },
  ];
}
