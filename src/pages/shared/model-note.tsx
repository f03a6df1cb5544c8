import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { TrainingRecord } from '../../neural/model';
import type { Transformer } from '../../neural/settings';
import type { ModelSummary } from '../../neural/summary';
import { anyPage } from '../../state/link';
import { PageLink } from '../../ui/page-link';

/** Whose sentences a model learned from, at any stage. A credit that another one includes is said once. */
export function creditsOf({ corpus, origins = [] }: TrainingRecord): string[] {
  const credits = [...new Set([corpus, ...origins].flatMap(({ credit }) => credit ?? []))];
  return credits
    .filter((credit) => !credits.some((other) => other !== credit && other.includes(credit)))
    .map(messages.ui.storedName);
}

/** What a model that was trained further had learned from before. The record counts only the last stage's pairs. */
export function earlierCorpora({ corpus, origins = [] }: TrainingRecord): string {
  const others = new Set(origins.map((origin) => origin.corpus).filter((name) => name !== corpus.name));
  if (others.size > 0) return messages.ui.model.before([...others]);
  return origins.length > 0 ? messages.ui.model.lastStage(origins.length + 1) : '';
}

/** What a model is, what it learned from, and whose sentences those are. */
export function ModelNote({
  summary: { shape, parameters, record, published },
}: {
  summary: ModelSummary;
}): ReactNode {
  const text = messages.ui.model;
  if (!record)
    return <span>{messages.checkpoint.describe(published!, shape as Transformer, parameters)}</span>;
  const { pairs, name } = record.corpus;
  return (
    <span>
      {shape.family === 'transformer'
        ? text.describeTransformer(
            shape.encoderLayers,
            shape.decoderLayers,
            shape.heads,
            parameters,
            pairs,
            name,
          )
        : text.describe(
            text.cells[shape.cell],
            text.attentions[shape.attention],
            parameters,
            pairs,
            name,
          )}{' '}
      {earlierCorpora(record)} {creditsOf(record).join(' ')}
    </span>
  );
}

/** Opens the current model's card. */
export function CardLink(): ReactNode {
  return (
    <PageLink to={anyPage} changes={{ card: true }}>
      {messages.ui.model.about}
    </PageLink>
  );
}
