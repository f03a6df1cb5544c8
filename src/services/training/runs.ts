/** Holds the Train page's corpus and its run. */
import type { Pair } from '../../corpus/corpus';
import { loadCorpus, type LoadedCorpus } from '../../corpus/load';
import { generatorOf, type CorpusSource, type CorpusSummary } from '../../corpus/source';
import { messages } from '../../messages';
import type { BackendChoice } from '../../neural/backends';
import type { LearnedRules, RulesProgress } from '../../neural/learned-rules';
import { shapeOf, type ModelData, type Validation } from '../../neural/model';
import { readModelFile } from '../../neural/model-file';
import { furtherTraining } from '../../neural/presets';
import type { NetworkShape, Settings } from '../../neural/settings';
import { summarizeModel, type OwnSummary } from '../../neural/summary';
import { Trainer } from '../../neural/trainer';
import { trainingEngine, workerEngine } from '../engine';
import { readModel, type ModelHandle } from '../inference/models';
import { latest } from '../latest';
import { Session, type Report } from './session';
import type { Snapshot } from './snapshots';

export interface Prepared {
  backend: BackendChoice;
  model: OwnSummary;
  totalSteps: number;
  earlierValidations: Validation[];
  report: Report;
  /** Of a new fused run, for the next start on the same corpus. */
  rules?: LearnedRules;
}

let loaded: LoadedCorpus & { generator?: string };
let session: Session;

const origin = latest<ModelData>();
/** The model to train further. */
const originOf = (handle: ModelHandle): Promise<ModelData> => origin(handle.id, () => readModel(handle));

async function begin(trainer: Trainer, probe: Pair, snapshots?: Snapshot[]): Promise<Prepared> {
  const engine = await workerEngine();
  const earlierValidations = [...trainer.record.validations];
  session?.trainer.translator.network.dispose();
  session = new Session(engine, trainer, loaded.corpus, probe, snapshots);
  const report = await session.firstReport();
  const model = summarizeModel(await trainer.model());
  return { backend: engine.choice, model, totalSteps: trainer.totalSteps, earlierValidations, report };
}

export async function load(source: CorpusSource): Promise<CorpusSummary> {
  loaded = { ...(await loadCorpus(source)), generator: generatorOf(source) };
  return loaded.summary;
}

/** What a model is trained further with, unless the user says otherwise. */
export async function inheritedSettings(from: ModelHandle): Promise<Settings> {
  const model = await originOf(from);
  return { ...model.settings, training: furtherTraining(model) };
}

/** Replaces the run with a new one at step 0, with random weights or with those of `from`. */
export async function start(
  settings: Settings,
  probe: Pair,
  from?: ModelHandle,
  rules?: LearnedRules,
  onProgress?: (progress: RulesProgress) => void,
): Promise<Prepared> {
  const data = { ...loaded.corpus, generator: loaded.generator };
  const engineFor = (shape: NetworkShape) =>
    trainingEngine({ shape, batchTokens: settings.training.batchTokens });
  const options = { rules, onProgress };
  const named = from && { name: from.name, model: await originOf(from) };
  const trainer = await (named
    ? Trainer.startFrom(engineFor, data, named, settings.training, options)
    : Trainer.start(engineFor, data, settings, options));
  return { ...(await begin(trainer, probe)), rules: trainer.rules };
}

export async function resume(file: Blob, snapshots: Snapshot[]): Promise<Prepared> {
  const checkpoint = readModelFile(new Uint8Array(await file.arrayBuffer()), messages.neural.checkpoint);
  const engine = await trainingEngine({
    shape: shapeOf(checkpoint),
    batchTokens: checkpoint.settings.training.batchTokens,
  });
  const trainer = await Trainer.resume(engine, loaded.corpus, checkpoint);
  // Weights of another size are damaged. The rest are copied, as a stored file may go when its run is saved again.
  const whole = snapshots.filter(({ weights }) => weights.size === checkpoint.weights.byteLength);
  const copies = await Promise.all(
    whole.map(async (each) => ({ ...each, weights: new Blob([await each.weights.arrayBuffer()]) })),
  );
  return begin(trainer, checkpoint.record.example ?? loaded.summary.examples[0], copies);
}

export const train = (send: (report: Report) => void, stepLimit?: number): Promise<void> =>
  session.train(send, stepLimit);
export const pause = (): void => session.pause();
export const watch = (probe: Pair): ReturnType<Session['watch']> => session.watch(probe);
export const modelFile = (step?: number): ReturnType<Session['modelFile']> => session.modelFile(step);
