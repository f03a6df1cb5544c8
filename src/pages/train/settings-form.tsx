import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { presetFor, presetNames, type PresetName } from '../../neural/presets';
import { isFused, MAX_LAYERS, type Settings } from '../../neural/settings';
import { isSame } from '../../state/job';
import { settingChoices } from '../../state/links/train';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { choose, flatten, unchosen, type Flat } from './choices';
import { OriginSelect } from './origin';
import { useRun } from './run';

type NumberName = { [Name in keyof Flat]: Flat[Name] extends number ? Name : never }[keyof Flat];

interface Props {
  settings: Settings;
  locked: boolean;
  /** Whether the network and the tokenisers are those of a model to train further. */
  inherits: boolean;
}

export function SettingsForm({ settings, locked, inherits }: Props): ReactNode {
  const text = messages.train.settings;
  const { model } = messages.ui;
  const { architecture } = settings;
  const pairs = useRun((run) => run.corpus?.sizes.train);
  const preset = presetNames.find((name) => isSame(presetFor(name, undefined, pairs), settings));

  /** The label, value and handler of one setting's field. */
  const field = <Name extends keyof Flat>(name: Name) => ({
    label: text[name],
    value: flatten(settings)[name],
    onChange: (value: Flat[Name]) => choose({ [name]: value }),
  });
  const number = (name: NumberName, most = settingChoices[name].most): ReactNode => {
    const { kind, least } = settingChoices[name];
    const step = kind === 'decimal' ? 'any' : name === 'hiddenSize' ? 2 : 1;
    return <NumberField {...field(name)} min={least!} max={most!} step={step} />;
  };
  const unitTags = architecture.rules === 'dual' && <CheckField {...field('unitTags')} />;

  return (
    <fieldset className="panel settings" disabled={locked} aria-label={text.title}>
      <div className="toolbar">
        <OriginSelect locked={locked} />
        <SelectField<PresetName | 'custom'>
          disabled={inherits}
          label={text.preset}
          value={preset ?? 'custom'}
          options={preset ? text.presets : { ...text.presets, custom: text.custom }}
          onChange={(name) => name !== 'custom' && choose({ ...unchosen(settingChoices), preset: name })}
        />
      </div>
      <h3>{text.network}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.network}>
        {architecture.family === 'recurrent' ? (
          <>
            <SelectField {...field('cell')} options={model.cells} />
            <SelectField {...field('wiring')} options={model.wirings} />
          </>
        ) : (
          <>
            <SelectField {...field('positions')} options={model.positions} />
            <SelectField {...field('norm')} options={model.norms} />
          </>
        )}
        {/* A Transformer refuses them, and the choice stays in view so that it can be taken back. */}
        {(architecture.family === 'recurrent' || isFused(architecture)) && (
          <SelectField {...field('rules')} options={text.ruleSides} />
        )}
        {!inherits && unitTags}
        {number('encoderLayers', MAX_LAYERS[architecture.family])}
        {number('decoderLayers', MAX_LAYERS[architecture.family])}
        {number('embeddingSize')}
        {architecture.family === 'recurrent' ? (
          <>
            {number('hiddenSize')}
            <CheckField {...field('bidirectional')} />
            <CheckField {...field('inputFeeding')} disabled={architecture.wiring !== 'update-first'} />
          </>
        ) : (
          number('feedForwardSize')
        )}
        <CheckField {...field('tiedOutput')} />
      </fieldset>
      <h3>{text.training}</h3>
      <div className="toolbar">
        {number('epochs')}
        {number('batchTokens')}
        {number('learningRate')}
        <SelectField {...field('optimizer')} options={text.optimizers} />
        <SelectField {...field('schedule')} options={text.schedules} />
        {number('dropout')}
        {number('wordDropout')}
        {number('weightDecay')}
        {number('sampledWords')}
        {number('labelSmoothing')}
        {number('clipNorm')}
        {number('seed')}
        {/* A model that is trained further locks the network's fields, but may change this one. */}
        {inherits && unitTags}
      </div>
      <h3>{text.text}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.text}>
        <SelectField {...field('sourceTokens')} options={text.tokenizers} />
        {number('sourceVocabulary')}
        <SelectField {...field('targetTokens')} options={text.tokenizers} />
        {number('targetVocabulary')}
      </fieldset>
    </fieldset>
  );
}
