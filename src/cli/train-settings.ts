/** The settings of `attention-lab train`: a preset's, a model's or a checkpoint's, with the flags laid over them. */
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import type { ModelDescription } from '../neural/model';
import { furtherTraining, presetFor, type PresetName } from '../neural/presets';
import {
  recurrentSchema,
  settingsSchema,
  transformerSchema,
  type Architecture,
  type Settings,
} from '../neural/settings';

export interface SettingFlags {
  preset?: PresetName;
  rules?: Architecture['rules'];
  epochs?: number;
  seed?: number;
  /** Each is `group.name=value`. */
  set?: string[];
}

/** The groups of settings, each with the schema of its names. A family has its own. */
const groupsOf = ({ architecture: { family } }: Settings): Record<string, { shape: object }> => ({
  ...settingsSchema.shape,
  architecture: family === 'transformer' ? transformerSchema : recurrentSchema,
});

/** A switch, a number or a word. The schema then says whether the setting takes it. */
function valueOf(text: string): boolean | number | string {
  if (text === 'true' || text === 'false') return text === 'true';
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function assign(settings: Settings, assignment: string): void {
  const [, group, name, text] = /^(\w+)\.(\w+)=(.*)$/.exec(assignment) ?? [];
  if (!Object.hasOwn(groupsOf(settings)[group]?.shape ?? {}, name))
    throw new InputError(cli.train.unknownSetting(assignment));
  // Only a preset can supply the other family's settings.
  if (name === 'family' && text !== settings.architecture.family)
    throw new InputError(cli.train.familyByPreset);
  Object.assign(settings[group as keyof Settings], { [name]: valueOf(text) });
}

/** A switch that is absent is off. */
function areAlike(...both: [Settings, Settings]): boolean {
  const [one, other] = both.map((each) =>
    JSON.parse(JSON.stringify(each, (_, value) => (value === false ? undefined : value))),
  );
  return isDeepStrictEqual(one, other);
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
  if (resumed && !areAlike(apartFromEpochs(data), apartFromEpochs(resumed))) {
    // A released `standard` had the settings of `classic`, and its runs resume under that name.
    if (flags.preset === 'standard') return chooseSettings({ ...flags, preset: 'classic' }, resumed);
    throw new InputError(cli.train.otherSettings);
  }
  if (from && !areAlike({ ...data, training: from.settings.training }, from.settings))
    throw new InputError(cli.train.onlyTraining);
  return data;
}
