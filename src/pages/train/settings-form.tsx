import type { ReactNode } from 'react';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { presetNames, presets, type PresetName } from '../../neural/presets';
import {
  architectureSchema,
  trainingSchema,
  type Architecture,
  type Settings,
  type TrainingSettings,
} from '../../neural/settings';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { changeSettings } from './actions';
import { OriginSelect } from './origin';

const VOCABULARY_BOUNDS = { min: 10, max: 50_000 };

function bounds(schema: z.ZodNumber | z.ZodInt | z.ZodDefault<z.ZodNumber>): { min: number; max: number } {
  const { minValue, maxValue } = schema instanceof z.ZodDefault ? schema.unwrap() : schema;
  return { min: minValue!, max: maxValue! };
}

interface Props {
  settings: Settings;
  locked: boolean;
  /** Whether the network and the tokenisers are those of a model to train further. */
  inherits: boolean;
}

export function SettingsForm({ settings, locked, inherits }: Props): ReactNode {
  const text = messages.train.settings;
  const { model } = messages.ui;
  const preset = presetNames.find((name) => JSON.stringify(presets[name]) === JSON.stringify(settings));

  /** The label, value and handler of one setting's field. */
  function bind<Group extends keyof Settings, Name extends keyof Settings[Group]>(
    group: Group,
    name: Name,
    label: string,
  ) {
    const onChange = (value: Settings[Group][Name]): void =>
      changeSettings({ ...settings, [group]: { ...settings[group], [name]: value } });
    return { label, value: settings[group][name], onChange };
  }
  const shape = <Name extends keyof Architecture>(name: Name) => bind('architecture', name, text[name]);
  const number = (name: Exclude<keyof TrainingSettings, 'schedule'>, step: 1 | 'any'): ReactNode => (
    <NumberField
      {...bind('training', name, text[name])}
      {...bounds(trainingSchema.shape[name])}
      step={step}
    />
  );

  return (
    <fieldset className="panel settings" disabled={locked} aria-label={text.title}>
      <div className="toolbar">
        <OriginSelect locked={locked} />
        <SelectField<PresetName | 'custom'>
          disabled={inherits}
          label={text.preset}
          value={preset ?? 'custom'}
          options={preset ? text.presets : { ...text.presets, custom: text.custom }}
          onChange={(name) => name !== 'custom' && changeSettings(presets[name])}
        />
      </div>
      <h3>{text.network}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.network}>
        <SelectField {...shape('cell')} options={model.cells} />
        <SelectField {...shape('wiring')} options={model.wirings} />
        <SelectField {...shape('rules')} options={text.ruleSides} />
        <NumberField {...shape('embeddingSize')} {...bounds(architectureSchema.shape.embeddingSize)} />
        <NumberField {...shape('hiddenSize')} {...bounds(architectureSchema.shape.hiddenSize)} step={2} />
        <CheckField {...shape('bidirectional')} />
        <CheckField {...shape('inputFeeding')} disabled={settings.architecture.wiring !== 'update-first'} />
        <CheckField {...shape('tiedOutput')} />
      </fieldset>
      <h3>{text.training}</h3>
      <div className="toolbar">
        {number('epochs', 1)}
        {number('batchTokens', 1)}
        {number('learningRate', 'any')}
        <SelectField {...bind('training', 'schedule', text.schedule)} options={text.schedules} />
        {number('dropout', 'any')}
        {number('wordDropout', 'any')}
        {number('weightDecay', 'any')}
        {number('labelSmoothing', 'any')}
        {number('clipNorm', 'any')}
        {number('seed', 1)}
      </div>
      <h3>{text.text}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.text}>
        <SelectField {...bind('sourceTokenizer', 'kind', text.sourceTokens)} options={text.tokenizers} />
        <NumberField
          {...bind('sourceTokenizer', 'vocabularySize', text.sourceVocabulary)}
          {...VOCABULARY_BOUNDS}
        />
        <SelectField {...bind('targetTokenizer', 'kind', text.targetTokens)} options={text.tokenizers} />
        <NumberField
          {...bind('targetTokenizer', 'vocabularySize', text.targetVocabulary)}
          {...VOCABULARY_BOUNDS}
        />
      </fieldset>
    </fieldset>
  );
}
