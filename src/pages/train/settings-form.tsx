import { Children, type ReactNode } from 'react';
import { messages } from '../../messages';
import { presetFor, presetNames, type PresetName } from '../../neural/presets';
import { isFused, MAX_LAYERS, type Settings } from '../../neural/settings';
import { isSame } from '../../state/job';
import { settingChoices } from '../../state/links/train';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import type { More } from '../shared/use-more';
import { choose, flatten, unchosen, type Flat } from './choices';
import { OriginSelect } from './origin';
import { useRun } from './run';

type NameOf<Kind> = { [Name in keyof Flat]: Flat[Name] extends Kind ? Name : never }[keyof Flat];

interface Props {
  settings: Settings;
  locked: boolean;
  /** Whether the network and the tokenisers are those of a model to train further. */
  inherits: boolean;
  more: More<keyof Flat | 'from' | 'preset'>;
}

/** Every setting while More is open, and otherwise those that the link changes. */
export function SettingsForm({ settings, locked, inherits, more }: Props): ReactNode {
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
  const number = (name: NameOf<number>, most = settingChoices[name].most): ReactNode => {
    const { kind, least } = settingChoices[name];
    const step = kind === 'decimal' ? 'any' : name === 'hiddenSize' ? 2 : 1;
    return (
      more.shows(name) && <NumberField key={name} {...field(name)} min={least!} max={most!} step={step} />
    );
  };
  const select = <Name extends NameOf<string>>(
    name: Name,
    options: Record<Flat[Name] & string, string>,
  ): ReactNode =>
    more.shows(name) && <SelectField<string> key={name} {...field<NameOf<string>>(name)} options={options} />;
  const check = (name: NameOf<boolean>, disabled = false): ReactNode =>
    more.shows(name) && <CheckField key={name} {...field(name)} disabled={disabled} />;
  const isRecurrent = architecture.family === 'recurrent';
  const unitTags = architecture.rules === 'dual' && check('unitTags');

  const start = [
    more.shows('from') && <OriginSelect key="from" locked={locked} />,
    more.shows('preset') && (
      <SelectField<PresetName | 'custom'>
        key="preset"
        disabled={inherits}
        label={text.preset}
        value={preset ?? 'custom'}
        options={preset ? text.presets : { ...text.presets, custom: text.custom }}
        onChange={(name) => name !== 'custom' && choose({ ...unchosen(settingChoices), preset: name })}
      />
    ),
  ];
  const network = [
    isRecurrent
      ? [select('cell', model.cells), select('wiring', model.wirings)]
      : [select('positions', model.positions), select('norm', model.norms)],
    // A Transformer refuses them, and the choice stays in view so that it can be taken back.
    (isRecurrent || isFused(architecture)) && select('rules', text.ruleSides),
    !inherits && unitTags,
    number('encoderLayers', MAX_LAYERS[architecture.family]),
    number('decoderLayers', MAX_LAYERS[architecture.family]),
    number('embeddingSize'),
    isRecurrent
      ? [
          number('hiddenSize'),
          check('bidirectional'),
          check('inputFeeding', architecture.wiring !== 'update-first'),
        ]
      : number('feedForwardSize'),
    check('tiedOutput'),
  ];
  const training = [
    (['epochs', 'batchTokens', 'learningRate'] as const).map((name) => number(name)),
    select('optimizer', text.optimizers),
    select('schedule', text.schedules),
    (
      ['dropout', 'wordDropout', 'weightDecay', 'sampledWords', 'labelSmoothing', 'clipNorm', 'seed'] as const
    ).map((name) => number(name)),
    // A model that is trained further locks the network's fields, but may change this one.
    inherits && unitTags,
  ];
  const tokens = [
    select('sourceTokens', text.tokenizers),
    number('sourceVocabulary'),
    select('targetTokens', text.tokenizers),
    number('targetVocabulary'),
  ];

  if (!more.isOpen) {
    const changed = Children.toArray([start, !inherits && network, training, !inherits && tokens]);
    return (
      changed.length > 0 && (
        <fieldset className="toolbar" disabled={locked} aria-label={text.title}>
          {changed}
        </fieldset>
      )
    );
  }
  return (
    <fieldset className="panel settings" disabled={locked} aria-label={text.title}>
      <div className="toolbar">{start}</div>
      <h3>{text.network}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.network}>
        {network}
      </fieldset>
      <h3>{text.training}</h3>
      <div className="toolbar">{training}</div>
      <h3>{text.text}</h3>
      <fieldset className="toolbar" disabled={inherits} aria-label={text.text}>
        {tokens}
      </fieldset>
    </fieldset>
  );
}
