/** A run's settings are a preset's, or those of the model that it starts from, with the link's choices laid over them. */
import type { CorpusSource } from '../../corpus/source';
import { presetFor, type PresetName } from '../../neural/presets';
import { architectureSchema, MAX_LAYERS, trainingSchema, type Settings } from '../../neural/settings';
import { trainLink, settingChoices } from '../../state/links/train';
import type { Values } from '../../state/links/schema';

export type Choices = Partial<Values<typeof settingChoices>>;
export type Flat = { [Name in keyof Choices]-?: NonNullable<Choices[Name]> };

/** It lacks the settings of the other family. */
export function flatten({ architecture, training, sourceTokenizer, targetTokenizer }: Settings): Flat {
  return {
    ...architecture,
    ...training,
    sourceTokens: sourceTokenizer.kind,
    sourceVocabulary: sourceTokenizer.vocabularySize,
    targetTokens: targetTokenizer.kind,
    targetVocabulary: targetTokenizer.vocabularySize,
  } as Flat;
}

function withChoices(base: Settings, choices: Choices): Settings {
  const flat = { ...flatten(base), ...choices, family: base.architecture.family };
  // The link may ask for more layers than this family has room for, and keeps them for the other.
  for (const side of ['encoderLayers', 'decoderLayers'] as const)
    flat[side] = Math.min(flat[side], MAX_LAYERS[flat.family]);
  return {
    architecture: architectureSchema.parse(flat),
    training: trainingSchema.parse(flat),
    sourceTokenizer: { kind: flat.sourceTokens, vocabularySize: flat.sourceVocabulary },
    targetTokenizer: { kind: flat.targetTokens, vocabularySize: flat.targetVocabulary },
  };
}

function suitedPreset(source: CorpusSource): PresetName {
  if (source.kind === 'files') return 'standard';
  return source.name === 'dates' ? 'characters' : source.name === 'reversal' ? 'reversal' : 'quick';
}

export function linkedChoices(): Choices {
  const linked = Object.entries(trainLink.read());
  return Object.fromEntries(linked.filter(([name, value]) => name in settingChoices && value !== undefined));
}

export type NewRunChoices = Choices & { preset?: PresetName };

/** For a run from random weights. `pairs` is the size of the training set, once that is loaded. */
export const newSettings = (
  source: CorpusSource,
  { preset, ...choices }: NewRunChoices,
  pairs?: number,
): Settings => withChoices(presetFor(preset ?? suitedPreset(source), choices.family, pairs), choices);

export const linkedForNewRun = (): NewRunChoices => ({ preset: trainLink.read().preset, ...linkedChoices() });

/** A model keeps its shape and its tokenisers. */
export const furtherSettings = (inherited: Settings, choices: Choices): Settings => ({
  ...inherited,
  training: withChoices(inherited, choices).training,
});

/** The choices that turn `base` into `settings`. */
export function differences(base: Settings, settings: Settings): Choices {
  const usual: Record<string, unknown> = flatten(base);
  return Object.fromEntries(
    Object.entries(flatten(settings)).filter(([name, value]) => value !== usual[name]),
  );
}

/** The changes that take back every choice of a group. */
export const unchosen = (group: object): Choices =>
  Object.fromEntries(Object.keys(group).map((name) => [name, undefined]));

/** Choosing is for a new run, so a run that the link names but this browser lacks is forgotten. */
export const choose = (changes: Parameters<typeof trainLink.change>[0]): void =>
  trainLink.change(
    { ...changes, run: undefined },
    'preset' in changes || 'from' in changes ? 'push' : 'replace',
  );
