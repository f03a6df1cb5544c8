/** Holds the Train page's corpus and its run. */
import type { Pair } from '../corpus/corpus';
import { loadCorpus, type LoadedCorpus } from '../corpus/load';
import type { CorpusSource, CorpusSummary } from '../corpus/source';
import { messages } from '../messages';
import type { BackendChoice } from '../neural/backends';
import { shapeOf, type Validation } from '../neural/model';
import { readModelFile } from '../neural/model-file';
import type { NetworkShape, Settings } from '../neural/settings';
import { summarizeModel, type ModelSummary } from '../neural/summary';
import { Trainer } from '../neural/trainer';
import { trainingEngine, workerEngine } from './engine';
import { Session, type Report } from './training/session';
import { serve } from './serve';

export interface Prepared {
  backend: BackendChoice;
  model: ModelSummary;
  totalSteps: number;
  earlierValidations: Validation[];
  report: Report;
}

let loaded: LoadedCorpus & { generator?: string };
let session: Session;

async function begin(trainer: Trainer, probe: Pair): Promise<Prepared> {
  const engine = await workerEngine();
  const earlierValidations = [...trainer.record.validations];
  session?.trainer.translator.network.dispose();
  session = new Session(engine, trainer, loaded.corpus, probe);
  const report = await session.firstReport();
  const model = summarizeModel(await trainer.model());
  return { backend: engine.choice, model, totalSteps: trainer.totalSteps, earlierValidations, report };
}

const api = {
  async load(source: CorpusSource): Promise<CorpusSummary> {
    loaded = {
      ...(await loadCorpus(source)),
      generator: source.kind === 'generated' ? source.name : undefined,
    };
    return loaded.summary;
  },

  /** Replaces the run with a new one at step 0. */
  async start(settings: Settings, probe: Pair): Promise<Prepared> {
    const { corpus, generator } = loaded;
    const engineFor = (shape: NetworkShape) =>
      trainingEngine({ shape, batchTokens: settings.training.batchTokens });
    return begin(await Trainer.start(engineFor, { ...corpus, generator }, settings), probe);
  },

  async resume(file: Blob): Promise<Prepared> {
    const checkpoint = readModelFile(new Uint8Array(await file.arrayBuffer()), messages.neural.checkpoint);
    const engine = await trainingEngine({
      shape: shapeOf(checkpoint),
      batchTokens: checkpoint.settings.training.batchTokens,
    });
    const trainer = await Trainer.resume(engine, loaded.corpus, checkpoint);
    return begin(trainer, checkpoint.record.example ?? loaded.summary.examples[0]);
  },

  train: (send: (report: Report) => void, stepLimit?: number) => session.train(send, stepLimit),
  pause: () => session.pause(),
  watch: (probe: Pair) => session.watch(probe),
  modelFile: () => session.modelFile(),
};

export type TrainingApi = typeof api;
serve(api);
