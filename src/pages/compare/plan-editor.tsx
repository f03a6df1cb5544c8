import type { ReactNode } from 'react';
import { messages } from '../../messages';
import {
  countTrainings,
  keysOf,
  MAX_EPOCHS,
  MAX_SEEDS,
  MAX_SYSTEMS,
  type Plan,
} from '../../neural/experiments/plan';
import { NumberField, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { compareLink } from '../../state/links/compare';
import { Panel } from '../../ui/panel';
import { linkChangesOf } from './plan-link';

export function PlanEditor({ plan }: { plan: Plan }): ReactNode {
  const text = messages.compare.editor;
  const { labels, values } = messages.compare.variant;
  const { variants, epochs, seeds } = plan;
  const change = (changes: Partial<Plan>): void =>
    compareLink.change(linkChangesOf('own', { ...plan, ...changes }), 'replace');
  return (
    <Panel title={text.title} className="compare-editor">
      {variants.map((variant, index) => (
        <fieldset key={index} className="toolbar" aria-label={text.run(index + 1)}>
          <b>{text.run(index + 1)}</b>
          {keysOf(variant).map((key) => (
            <SelectField<string>
              key={key}
              label={labels[key]}
              value={variant[key]}
              options={key === 'attention' ? messages.ui.model.scores : values[key]}
              onChange={(value) => change({ variants: variants.with(index, { ...variant, [key]: value }) })}
            />
          ))}
          <button
            className="quiet icon-only"
            aria-label={text.remove(index + 1)}
            disabled={variants.length <= 2}
            onClick={() => change({ variants: variants.toSpliced(index, 1) })}
          >
            <Icon name="close" />
          </button>
        </fieldset>
      ))}
      <div className="toolbar">
        <button
          disabled={variants.length >= MAX_SYSTEMS}
          onClick={() => change({ variants: [...variants, variants.at(-1)!] })}
        >
          <Icon name="plus" />
          {text.add}
        </button>
        <NumberField
          label={text.epochs}
          value={epochs}
          min={1}
          max={MAX_EPOCHS}
          onChange={(next) => change({ epochs: next })}
        />
        <NumberField
          label={text.seeds}
          value={seeds}
          min={1}
          max={MAX_SEEDS}
          onChange={(next) => change({ seeds: next })}
        />
        <p className="note">{text.total(countTrainings(plan))}</p>
      </div>
    </Panel>
  );
}
