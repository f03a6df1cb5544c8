/** The tables of the alignment charts. Positions count from 1, and NULL's is 0. */
import type { SentencePair } from '../../alignment/bitext';
import type { Story } from '../../alignment/story';
import type { Cell } from '../../base/csv';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import type { FigureTable } from '../../ui/figure-numbers';
import type { CellContent } from './matrix-cell';

const wordAt = (words: readonly string[], position: number | null): string =>
  words[position ?? -1] ?? messages.align.null;

function linkTable(
  title: string,
  pair: SentencePair,
  links: { link: Link; weight?: number; kind?: string }[],
): FigureTable {
  const name = messages.figures.columns;
  return {
    title,
    columns: [name.source, name.target, name.sourcePosition, name.targetPosition, name.weight, name.kind],
    rows: links.map(({ link: [source, target], weight, kind }): Cell[] => [
      ...[wordAt(pair.sourceWords, source), wordAt(pair.targetWords, target)],
      ...[source + 1, target + 1, weight, kind],
    ]),
  };
}

export function linkNumbers(
  pair: SentencePair,
  links: { link: Link; weight?: number; look: keyof typeof messages.align.charts.looks }[],
): FigureTable {
  const kinds = messages.align.charts.looks;
  return linkTable(
    messages.figures.tables.links,
    pair,
    links.map(({ look, ...link }) => ({ ...link, kind: kinds[look] })),
  );
}

/** A line for each cell that has a shade or a mark. */
export function matrixNumbers(
  pair: SentencePair,
  sources: number[],
  targets: number[],
  cellAt: (source: number, target: number) => CellContent,
): FigureTable {
  const { marks } = messages.figures;
  const cells = targets
    .flatMap((target) => sources.map((source): Link => [source, target]))
    .filter((link) => Math.max(...link) >= 0)
    .map((link) => {
      const { weight, label, frame, dot, peak } = cellAt(...link);
      // A label of digits only repeats the weight.
      const kinds = [
        /\D/.test(label ?? '') && label,
        frame && marks[frame],
        dot && marks.dot,
        peak && marks.peak,
      ];
      return { link, weight, kind: kinds.filter(Boolean).join(', ') };
    });
  return linkTable(
    messages.align.charts.matrix,
    pair,
    cells.filter(({ weight, kind }) => weight !== undefined || kind),
  );
}

/** Every factor of the story's probability. */
export function storyNumbers(story: Story): FigureTable {
  const { givenWords, generatedWords, fertility, insertion, translation, distortion } = story;
  const { steps, orders, logProduct } = messages.align.story;
  const name = messages.figures.columns;
  return {
    columns: [name.step, name.word, name.output, name.value],
    rows: [
      ...fertility.map(({ count, probability }, given) => [steps[1], givenWords[given], count, probability]),
      ...fertility.map((each, given) => [orders, givenWords[given], each.count, each.orders]),
      [steps[2], messages.align.null, insertion.count, insertion.probability],
      ...translation.map(({ given, generated, probability }) => [
        steps[3],
        wordAt(givenWords, given),
        generatedWords[generated],
        probability,
      ]),
      ...distortion.map(({ given, generated, probability }) => [
        steps[4],
        givenWords[given],
        generated + 1,
        probability,
      ]),
      [logProduct, null, null, story.logProbability],
    ],
  };
}
