/** The three ways in which a run begins: from random weights, from another model's, and from a checkpoint. */
import { InputError } from '../base/input-error';
import { checksumOf } from '../corpus/checksum';
import { sides } from '../corpus/corpus';
import { messages } from '../messages';
import { learnTokenizer, loadTokenizer, type Tokenizer } from '../text/tokenizer';
import type { Example } from './batch';
import type { Engine } from './engine';
import { toExamples } from './evaluation';
import { learnRules, rulesOfCheckpoint, type LearnedRules, type RulesProgress } from './learned-rules';
import { shapeOf, type Fingerprint, type ModelData, type TrainingRecord } from './model';
import { fingerprintOfRun } from './seen-sentences';
import {
  checkArchitecture,
  isFused,
  MAX_TRAINING_TOKENS,
  type NetworkShape,
  type Settings,
  type TrainingSettings,
} from './settings';
import { checkSize } from './size-limit';
import { coverageOf, describeData, type TrainingData } from './training-data';
import { loadTagger, Translator, type OwnTranslator } from './translator';
import { firstWeights, withHeldTags } from './unit-tags';

/** The engine may be chosen once the sizes are known. */
export type EngineFor = Engine | ((shape: NetworkShape) => Promise<Engine>);

/** Only a fused model uses these. */
export interface StartOptions {
  /** Learned from the same training data. Without them the run learns its own. */
  rules?: LearnedRules;
  onProgress?(progress: RulesProgress): void;
}

export interface RunStart {
  translator: OwnTranslator;
  settings: Settings;
  examples: Example[];
  record: Omit<TrainingRecord, 'stepsPerEpoch'>;
  rules?: LearnedRules;
  fingerprint: Fingerprint;
}

async function begin(
  engineFor: EngineFor,
  data: TrainingData,
  settings: Settings,
  [sourceTokenizer, targetTokenizer]: Tokenizer[],
  options: StartOptions,
  from?: ModelData,
): Promise<RunStart> {
  const tokenizers = { sourceTokenizer, targetTokenizer };
  let examples = toExamples(tokenizers, data.train);
  if (examples.length === 0) throw new InputError(messages.neural.noUsablePairs(MAX_TRAINING_TOKENS));
  const shape = shapeOf({
    settings,
    sourceTokenizer: sourceTokenizer.data,
    targetTokenizer: targetTokenizer.data,
  });
  checkSize(shape, settings.training.batchTokens);
  const corpus = describeData(data, examples.length);

  // After the checks, as this can take minutes.
  const rules = isFused(shape)
    ? (options.rules ?? (await learnRules(data, options.onProgress, from?.grammar)))
    : undefined;
  if (rules && rules.checksum !== corpus.checksum) throw new InputError(messages.neural.rulesOfOtherData);
  const tagger = rules && (await loadTagger(rules.grammar));
  if (tagger) examples = toExamples(tokenizers, data.train, tagger.replay(data.train, rules.trainingTags));

  const engine = typeof engineFor === 'function' ? await engineFor(shape) : engineFor;
  const network = engine.createNetwork(shape, from?.weights ?? firstWeights(shape, settings.training));
  const translator = new Translator(network, sourceTokenizer, targetTokenizer, tagger);
  const record = { corpus, backend: engine.choice.name, steps: 0, seconds: 0, validations: [] };
  return {
    translator,
    settings,
    examples,
    record,
    rules,
    fingerprint: await fingerprintOfRun(data.train, from),
  };
}

const tokenizersOf = (model: ModelData): Promise<Tokenizer[]> =>
  Promise.all([model.sourceTokenizer, model.targetTokenizer].map(loadTokenizer));

export async function startAfresh(
  engineFor: EngineFor,
  data: TrainingData,
  settings: Settings,
  options: StartOptions,
): Promise<RunStart> {
  checkArchitecture(settings.architecture);
  const tokenizers = await Promise.all(
    sides.map((side) =>
      learnTokenizer(
        data.train.map((pair) => pair[side]),
        settings[`${side}Tokenizer`],
        side,
      ),
    ),
  );
  return begin(engineFor, data, settings, tokenizers, options);
}

export async function startFromModel(
  engineFor: EngineFor,
  data: TrainingData,
  { name, model }: { name: string; model: ModelData },
  training: TrainingSettings,
  options: StartOptions,
): Promise<RunStart> {
  const [source, target] = await tokenizersOf(model);
  const tokenizers = [source.afterReading(data.train.map((pair) => pair.source)), target];
  // Not in `begin`, since scaling a checkpoint's rows again would change their last bits.
  const from = { ...model, weights: withHeldTags(shapeOf(model), training, model.weights) };
  const start = await begin(engineFor, data, { ...model.settings, training }, tokenizers, options, from);
  const { corpus, steps, origins = [] } = model.record;
  start.record.origins = [{ model: name, corpus: corpus.name, credit: corpus.credit, steps }, ...origins];
  start.record.corpus.coverage = {
    source: coverageOf(tokenizers[0], data.train, 'source'),
    target: coverageOf(tokenizers[1], data.train, 'target'),
  };
  return start;
}

export async function startFromCheckpoint(
  engine: Engine,
  data: TrainingData,
  checkpoint: ModelData,
): Promise<RunStart> {
  const { settings, moments, record } = checkpoint;
  if (!moments) throw new InputError(messages.neural.notACheckpoint);
  if (record.corpus.checksum !== checksumOf(data.train)) throw new InputError(messages.neural.otherData);
  const rules = isFused(settings.architecture) ? rulesOfCheckpoint(checkpoint) : undefined;
  const start = await begin(engine, data, settings, await tokenizersOf(checkpoint), { rules }, checkpoint);
  start.translator.network.writeMoments(moments);
  // Even a checkpoint with no fingerprint has seen only this data, unless its run began from another model.
  const complete = start.fingerprint.complete || !record.origins;
  return { ...start, record: structuredClone(record), fingerprint: { ...start.fingerprint, complete } };
}
