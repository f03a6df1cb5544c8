import { messages } from '../../messages';
import { mapOf, type Attention } from '../../neural/transformer/attention-maps';
import { places, type HeadKind, type Survey } from '../../neural/transformer/heads';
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

/** A table for each head of a kind. */
export function headsNumbers(
  sentences: Pick<AttentionMap, 'source' | 'target'>,
  attention: Attention,
  kind: HeadKind,
  survey?: Survey,
): FigureTable[] {
  const maps = attention[kind].flatMap((heads, layer) =>
    heads.map((_, head) => mapOf(sentences, attention, { kind, layer, head })),
  );
  return [...(survey ? [surveyNumbers(survey, kind)] : []), ...maps.map(attentionNumbers)];
}
