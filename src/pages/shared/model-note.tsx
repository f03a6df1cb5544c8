import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { TrainingRecord } from '../../neural/model';
import type { Transformer } from '../../neural/settings';
import type { ModelSummary } from '../../neural/summary';
import { anyPage } from '../../state/link';
import { PageLink } from '../../ui/page-link';

/** Whose sentences a model learned from, at any stage. */
export function creditsOf({ corpus, origins = [] }: TrainingRecord): string[] {
  return [...new Set([corpus, ...origins].flatMap(({ credit }) => credit ?? []))].map(messages.ui.storedName);
}

/** What a model that was trained further had learned from before, unless that was the same corpus. */
export function earlierCorpora({ corpus, origins = [] }: TrainingRecord): string {
  const others = new Set(origins.map((origin) => origin.corpus).filter((name) => name !== corpus.name));
  return others.size > 0 ? messages.ui.model.before([...others]) : '';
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
