import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { ModelSummary } from '../neural/summary';

/** What a model is, what it learned from, and whose sentences those are. */
export function ModelNote({ summary: { shape, parameters, record } }: { summary: ModelSummary }): ReactNode {
  const text = messages.ui.model;
  const { pairs, name, credit } = record.corpus;
  return (
    <span>
      {text.describe(text.cells[shape.cell], text.attentions[shape.attention], parameters, pairs, name)}{' '}
      {credit && messages.ui.storedName(credit)}
    </span>
  );
}
