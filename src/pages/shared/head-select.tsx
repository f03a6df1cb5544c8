import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { choiceWithin, surveyOf, usualLayer, type HeadChoice } from '../../neural/transformer/heads';
import { headChanges, useHeadChoice } from '../../state/heads';
import { anyPage } from '../../state/link';

interface Props {
  layers: number;
  heads: number;
  choice: HeadChoice;
  /** The layer that agrees best with the word links, if that was measured. */
  best?: number;
  /** Whether one head must be chosen, and not their mean. */
  single?: boolean;
}

/** Chooses the layer and head that every page shows of a Transformer. */
export function HeadSelect({ layers, heads, choice, best, single }: Props): ReactNode {
  const text = messages.heads.select;
  const choose = (next: Partial<HeadChoice>): void =>
    anyPage.change(headChanges({ ...choice, ...next }), 'replace');
  return (
    <span className="row screen-only" data-control="head">
      <select
        aria-label={text.layer}
        value={choice.layer}
        onChange={({ target }) => choose({ layer: Number(target.value) })}
      >
        {range(layers).map((layer) => (
          <option key={layer} value={layer}>
            {(layer === best && layers > 1 ? text.bestLayer : text.layerNumber)(layer + 1)}
          </option>
        ))}
      </select>
      <select
        aria-label={text.head}
        value={choice.head ?? ''}
        onChange={({ target }) => choose({ head: target.value ? Number(target.value) : undefined })}
      >
        {!single && <option value="">{text.mean}</option>}
        {range(heads).map((head) => (
          <option key={head} value={head}>
            {text.headNumber(head + 1)}
          </option>
        ))}
      </select>
    </span>
  );
}

/** For a model's cross-attention. An RNN has nothing to choose. */
export function ModelHeadSelect({ summary }: { summary: ModelSummary }): ReactNode {
  const choice = useHeadChoice();
  const [{ shape }, survey] = [summary, surveyOf(summary)];
  if (shape.family !== 'transformer') return null;
  return (
    <HeadSelect
      layers={shape.decoderLayers}
      heads={shape.heads}
      choice={choiceWithin(shape, choice, survey)}
      best={survey && usualLayer(shape, survey)}
    />
  );
}
