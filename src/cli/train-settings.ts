/** The settings of `attention-lab train`: a preset's, a model's or a checkpoint's, with the flags laid over them. */
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import type { ModelDescription } from '../neural/model';
import { furtherTraining, presetFor, type PresetName } from '../neural/presets';
import { settingsSchema, type Architecture, type Settings } from '../neural/settings';

export interface SettingFlags {
  preset?: PresetName;
  rules?: Architecture['rules'];
  epochs?: number;
  seed?: number;
  /** Each is `group.name=value`. */
  set?: string[];
}

function assign(settings: Record<string, Record<string, unknown>>, assignment: string): void {
  const [, group, name, value] = /^(\w+)\.(\w+)=(.*)$/.exec(assignment) ?? [];
  // No preset names this one.
  if (name === 'spellsNames' && group.endsWith('Tokenizer') && settings[group])
    settings[group][name] ??= false;
  if (!Object.hasOwn(settings, group) || !Object.hasOwn(settings[group], name)) {
    throw new InputError(cli.train.unknownSetting(assignment));
  }
  // Each family has settings of its own, which only a preset can supply.
  if (name === 'family' && value !== settings[group][name]) throw new InputError(cli.train.familyByPreset);
  const parsers: Record<string, unknown> = {
    number: value.trim() && Number(value),
    boolean: { true: true, false: false }[value],
  };
  settings[group][name] = parsers[typeof settings[group][name]] ?? value;
}

/** `pairs` is the size of the training set. */
export function chooseSettings(
  flags: SettingFlags,
  resumed?: Settings,
  from?: ModelDescription,
  pairs?: number,
): Settings {
  const further = from && { ...from.settings, training: furtherTraining(from) };
  const settings = structuredClone(
    flags.preset
      ? presetFor(flags.preset, undefined, pairs)
      : (resumed ?? further ?? presetFor('standard', undefined, pairs)),
  );
  for (const assignment of flags.set ?? []) assign(settings, assignment);
  settings.architecture.rules = flags.rules ?? settings.architecture.rules;
  settings.training.epochs = flags.epochs ?? settings.training.epochs;
  settings.training.seed = flags.seed ?? settings.training.seed;

  const { data, error } = settingsSchema.safeParse(settings);
  if (error)
    throw new InputError(cli.train.badSetting(error.issues[0].path.join('.'), error.issues[0].message));
  const apartFromEpochs = (of: Settings): Settings => ({ ...of, training: { ...of.training, epochs: 0 } });
  if (resumed && !isDeepStrictEqual(apartFromEpochs(data), apartFromEpochs(resumed))) {
    // A released `standard` had the settings of `classic`, and its runs resume under that name.
    if (flags.preset === 'standard') return chooseSettings({ ...flags, preset: 'classic' }, resumed);
    throw new InputError(cli.train.otherSettings);
  }
  if (from && !isDeepStrictEqual({ ...data, training: from.settings.training }, from.settings))
    throw new InputError(cli.train.onlyTraining);
  return data;
}
