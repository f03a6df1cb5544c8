/** The tables of BLEU's charts. */
import { messages } from '../../messages';
import type { BleuScore } from '../../metrics/bleu-score';
import type { OrderTrace } from '../../metrics/bleu-trace';
import type { CorpusOverview } from '../../metrics/corpus-view';
import type { FigureTable } from '../../ui/figure-numbers';

export function bleuNumbers(bleu: BleuScore): FigureTable[] {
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
      ],
    },
  ];
}

export function ngramNumbers({ ngrams }: OrderTrace): FigureTable {
  const name = messages.figures.columns;
  return {
    columns: [name.ngram, name.count, name.mostInReference, name.matches],
    rows: ngrams.map((each) => [
      each.tokens.join(' '),
      each.count,
      each.largestReferenceCount,
      each.clippedCount,
    ]),
  };
}

export function bandNumbers({ bands, bleu, meanSentenceBleu }: CorpusOverview): FigureTable[] {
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
      ],
    },
  ];
}
