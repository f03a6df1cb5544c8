import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { byHandSettings, corpusSettings, highestOrder } from '../../metrics/bleu-settings';
import { CheckField, Segmented, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import type { Changes } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { Notice } from '../../ui/notice';
import type { LinkSettings } from './link-settings';

const schemes = { standard: corpusSettings, byHand: byHandSettings };
const schemeNames = Object.keys(schemes) as (keyof typeof schemes)[];

const change = (changes: Changes<typeof bleuLink>): void => bleuLink.change(changes, 'replace');

function WeightFields({ typed }: { typed: string[] }): ReactNode {
  const text = messages.bleu.settings;
  // Commas part the weights in the link, so a decimal comma becomes a point.
  const set = (weights: string[]): void =>
    change({ weights: weights.map((weight) => weight.replaceAll(',', '.')).join() });
  return (
    <div className="toolbar">
      {typed.map((weight, index) => (
        <label key={index} className="field bleu-weight">
          <span>{text.weight(index + 1)}</span>
          <input
            type="text"
            autoComplete="off"
            maxLength={20}
            value={weight}
            onChange={({ target }) => set(typed.with(index, target.value))}
          />
        </label>
      ))}
      <button
        className="icon-only"
        aria-label={text.removeOrder}
        title={text.removeOrder}
        disabled={typed.length === 1}
        onClick={() => set(typed.slice(0, -1))}
      >
        <Icon name="minus" />
      </button>
      <button
        className="icon-only"
        aria-label={text.addOrder}
        title={text.addOrder}
        disabled={typed.length === highestOrder}
        onClick={() => set([...typed, '0'])}
      >
        <Icon name="plus" />
      </button>
      <button onClick={() => set(typed.map(() => `1/${typed.length}`))}>{text.equalWeights}</button>
    </div>
  );
}

function SettingsForm({ settings, typedWeights }: LinkSettings): ReactNode {
  const text = messages.bleu.settings;
  return (
    <div className="panel bleu-settings">
      <div className="stack">
        <WeightFields typed={typedWeights.slice(0, highestOrder)} />
        <p className="note">{text.weightsNote}</p>
      </div>
      <div className="stack">
        <div className="toolbar">
          <SelectField
            label={text.tokenizer}
            value={settings.tokenizer}
            options={text.tokenizers}
            onChange={(tokenizer) => change({ tokenizer })}
          />
          <SelectField
            label={text.smoothing}
            value={settings.smoothing}
            options={text.smoothings}
            onChange={(smooth) => change({ smooth })}
          />
          <CheckField
            label={text.lowercase}
            value={settings.lowercase}
            onChange={(on) => change({ case: on ? 'lower' : undefined })}
          />
        </div>
        <CheckField
          label={text.effectiveOrder}
          value={settings.effectiveOrder}
          onChange={(on) => change({ effective: on })}
        />
      </div>
    </div>
  );
}

/** The view's own controls, the two usual schemes, and every setting behind More. */
export function SettingsBar({ link, children }: { link: LinkSettings; children?: ReactNode }): ReactNode {
  const text = messages.bleu.settings;
  const { settings, problem } = link;
  const [more, setMore] = useState(problem !== undefined);
  const matches = (name: keyof typeof schemes): boolean =>
    schemes[name].weights.join() === settings.weights.join() &&
    schemes[name].smoothing === settings.smoothing;
  const scheme = (!problem && schemeNames.find(matches)) || 'custom';
  return (
    <>
      <div className="row">
        {children}
        <Segmented
          label={text.scheme}
          value={scheme}
          options={text.schemes}
          onChange={(name) => {
            const { weights, smoothing } = schemes[name as keyof typeof schemes];
            change({ weights: weights.join(), smooth: smoothing });
          }}
        />
        <button className="quiet" aria-expanded={more} onClick={() => setMore(!more)}>
          {messages.ui.more}
          <Icon name="down" />
        </button>
        <span className="note">{text.schemeNotes[scheme]}</span>
      </div>
      {more && <SettingsForm {...link} />}
      <Notice error>{problem}</Notice>
    </>
  );
}
