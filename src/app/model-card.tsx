import { Fragment, useCallback, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { messages } from '../messages';
import { publishedText } from '../messages/published';
import type { Card } from '../neural/published/model';
import { hasAttention, type Architecture } from '../neural/settings';
import type { ModelSummary } from '../neural/summary';
import { Dialog } from '../ui/dialog';
import { creditsOf, earlierCorpora } from '../pages/shared/model-note';
import { useModelSummary } from '../state/models';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { useResult } from '../state/job';
import { modelBytes } from '../services/inference/model-bytes';
import type { ModelHandle } from '../services/inference/models';
import { languageName } from './published/language-name';
import './model-card.css';

type Row = keyof typeof messages.ui.card.rows | keyof ReturnType<typeof publishedText>['card']['rows'];
type Rows = Partial<Record<Row, string[]>>;

function describeNetwork(shape: Architecture): string[] {
  const { card: text, model: names } = messages.ui;
  const layers = text.layers(shape.encoderLayers, shape.decoderLayers);
  if (shape.family === 'transformer') {
    const { embeddingSize, heads, feedForwardSize, norm, positions } = shape;
    return [
      text.transformer(embeddingSize, heads, feedForwardSize),
      layers,
      text.norms[norm],
      text.positions[positions],
    ];
  }
  const feeds = shape.wiring === 'update-first' && shape.inputFeeding;
  return [
    text.network(names.cells[shape.cell], shape.bidirectional, shape.hiddenSize),
    ...(shape.encoderLayers + shape.decoderLayers > 2 ? [layers] : []),
    hasAttention(shape)
      ? text.attention(names.scores[shape.attention], names.wirings[shape.wiring], feeds)
      : text.noAttention,
  ];
}

function describePublished(card: Card, network: string[], size: string[]): Rows {
  const text = publishedText().card;
  const targets = [...new Set(card.targets.map(({ code }) => languageName(code)))].sort();
  return {
    source: [text.source(card.name)],
    licence: [card.licence ?? text.noLicence],
    languages: [text.languages(card.source && languageName(card.source), targets)],
    network: [text.architectures[card.architecture], ...network],
    size,
    limits: [text.limits],
  };
}

/** Each row's sentences, all from the model's own file. */
function describe({ shape, parameters, fused, record, published }: ModelSummary, bytes?: number): Rows {
  const text = messages.ui.card;
  const size = [
    text.size(parameters, shape.sourceVocabulary, shape.targetVocabulary),
    bytes ? text.file(bytes / 1e6) : '',
  ];
  if (!record) return describePublished(published!, describeNetwork(shape), size);
  const { corpus, origins = [] } = record;
  const steps = origins.reduce((all, origin) => all + origin.steps, record.steps);
  const last = record.validations.at(-1);
  return {
    network: [...describeNetwork(shape), fused ? text.fused : ''],
    size,
    data: [text.data(corpus.pairs, corpus.name), earlierCorpora(record)],
    credit: creditsOf(record),
    training: [text.training(steps, origins.length + 1)],
    score: [last?.sentences ? text.score(last.bleu, last.sentences, last.correct) : text.noScore],
    limits: [
      corpus.generated ? text.limits.generated : text.limits.real,
      hasAttention(shape) ? '' : text.limits.noAttention,
    ],
  };
}

export function ModelCard({ model, onClose }: { model: ModelHandle; onClose(): void }): ReactNode {
  const { value: summary, error } = useModelSummary(model);
  // Asked once the worker has the file, so that it comes from the browser's cache.
  const measure = useCallback(async () => (await modelBytes(model)).size, [model]);
  const { value: bytes } = useResult(summary && measure);
  const rows = Object.entries(summary ? describe(summary, bytes) : {}) as [Row, string[]][];
  const names = { ...messages.ui.card.rows, ...publishedText().card.rows };
  // Outside the top bar, which presenter mode hides.
  return createPortal(
    <Dialog title={messages.ui.storedName(model.name)} className="model-card" onClose={onClose}>
      <Notice error>{error}</Notice>
      {!summary && !error && <Progress label={messages.ui.loading} />}
      <dl>
        {rows
          .filter(([, sentences]) => sentences.length > 0)
          .map(([row, sentences]) => (
            <Fragment key={row}>
              <dt className="no-terms">{names[row]}</dt>
              <dd data-card={row}>{sentences.join(' ')}</dd>
            </Fragment>
          ))}
      </dl>
    </Dialog>,
    document.body,
  );
}
