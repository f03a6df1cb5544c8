import { messages } from '../../messages';
import { places, type Head, type HeadKind, type Survey } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import type { FigureTable } from '../../ui/figure-numbers';
import { attentionNumbers, shownName } from '../numbers';

/** The share of each head's rows that peak in each place. */
export function surveyNumbers(survey: Survey, kind: HeadKind): FigureTable {
  const text = messages.heads;
  const heads = survey.heads.filter((head) => head.kind === kind);
  const measured = places.filter((place) => heads.some(({ shares }) => place in shares));
  return {
    title: text.labels.table(survey.sentences),
    columns: [text.select.head, ...measured.map((place) => text.labels.short[place])],
    rows: heads.map((head) => [shownName(head), ...measured.map((place) => head.shares[place])]),
  };
}

/** A table for each head of a kind. `layers` is [layer][head]. */
export function headsNumbers(
  kind: HeadKind,
  layers: unknown[][],
  mapAt: (head: Head) => AttentionMap,
  survey?: Survey,
): FigureTable[] {
  const maps = layers.flatMap((heads, layer) => heads.map((_, head) => mapAt({ kind, layer, head })));
  return [...(survey ? [surveyNumbers(survey, kind)] : []), ...maps.map(attentionNumbers)];
}
