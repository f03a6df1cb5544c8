/** What can be done with a translated sentence: filter it, open it on another page, and put it in a table. */
import { messages } from '../../../messages';
import { UNCHANGED } from '../../../neural/inspect/what-if';
import { boundsOf } from '../../../services/compare/error-kinds';
import type { Changes, ValuesOf } from '../../../state/link';
import type { attentionLink } from '../../../state/links/attention';
import type { compareLink } from '../../../state/links/compare';
import type { searchLink } from '../../../state/links/search';
import { linkChangesFor } from '../../../state/models';
import { typedReference } from '../../../state/sentence';
import type { FigureTable } from '../../../ui/figure-numbers';
import { whatIfChanges } from '../../attention/what-if-link';
import type { Case, Note, NotedModel } from './notes';

export type Filters = Pick<ValuesOf<typeof compareLink>, 'length' | 'words' | 'cause' | 'label'>;

export const UNFILTERED: Filters = { length: 'any', words: 'any', cause: 'any', label: 'any' };

export function passes(
  sentence: Case,
  note: Note | undefined,
  { length, words, cause, label }: Filters,
): boolean {
  const [least, most] = length === 'any' ? [0, Infinity] : boundsOf(length);
  const isMarked = (): boolean => {
    if (label === 'noted' || label === 'none') return (label === 'noted') === (note !== undefined);
    return label === 'any' || (note?.labels.includes(label) ?? false);
  };
  return (
    sentence.length >= least &&
    sentence.length <= most &&
    (words === 'any' || (words === 'rare') === sentence.rare.length > 0) &&
    (cause === 'any' || cause === sentence.cause) &&
    isMarked()
  );
}

/** The links' values that show this very output. Attention searches greedily, so it is told where the beam did not. */
export function viewsOf(
  model: NotedModel,
  { source, reference, cause, choices, width, to }: Case,
): { attention: Changes<typeof attentionLink>; search: Changes<typeof searchLink> } | undefined {
  if (cause === 'badSource') return undefined;
  const shared = { ...linkChangesFor(model), to, sentence: source, ...typedReference(source, reference) };
  const steered = choices.length > 0 && whatIfChanges({ ...UNCHANGED, chosen: choices }, model.id);
  return { attention: { ...shared, ...steered }, search: { ...shared, k: width } };
}

export function tableOfCases(
  model: NotedModel,
  cases: Case[],
  noteOf: (each: Case) => Note | undefined,
): FigureTable {
  const { columns: name, causes, labels } = messages.errors;
  const { storedName } = messages.ui;
  const words = cases.every(({ countsWords }) => countsWords) ? name.rare : name.split;
  return {
    columns: [
      ...[name.line, name.source, name.output, name.reference, name.chrf, name.bleu, name.length, words],
      ...[name.cause, name.labels, name.note, name.model, name.width, name.testSet],
    ],
    rows: cases.map((each) => [
      ...[each.line, each.source, each.output, each.reference, each.chrf, each.bleu, each.length],
      ...[each.rare.map(({ text }) => text).join(' '), causes.names[each.cause]],
      ...[
        noteOf(each)
          ?.labels.map((label) => labels.names[label])
          .join('; ') ?? '',
        noteOf(each)?.text ?? '',
      ],
      ...[storedName(model.name), each.width, storedName(each.testSet)],
    ]),
  };
}
