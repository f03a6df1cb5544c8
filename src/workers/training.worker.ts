/** Holds the Train page's corpus and its run. */
import { expose } from 'comlink';
import type { Pair } from '../corpus/corpus';
import { loadCorpus, type LoadedCorpus } from '../corpus/load';
import type { CorpusSource, CorpusSummary } from '../corpus/source';
import type { BackendChoice } from '../neural/backends';
import type { Settings } from '../neural/settings';
import { summarizeModel, type ModelSummary } from '../neural/summary';
import { Trainer } from '../neural/trainer';
import { workerEngine } from './engine';
import { Session, type Report } from './training/session';

export interface Prepared {
  backend: BackendChoice;
  model: ModelSummary;
  totalSteps: number;
  report: Report;
}

let loaded: LoadedCorpus & { generator?: string };
let session: Session;

const api = {
  async load(source: CorpusSource): Promise<CorpusSummary> {
    loaded = {
      ...(await loadCorpus(source)),
      generator: source.kind === 'generated' ? source.name : undefined,
    };
    return loaded.summary;
  },

  /** Replaces the run with a new one at step 0. */
  async prepare(settings: Settings, probe: Pair): Promise<Prepared> {
    const engine = await workerEngine();
    const { corpus, generator } = loaded;
    const trainer = await Trainer.start(engine, { ...corpus, generator }, settings);
    session?.trainer.translator.network.dispose();
    session = new Session(engine, trainer, corpus, probe);
    const report = await session.firstReport();
    return {
      backend: engine.choice,
      model: summarizeModel(await trainer.model()),
      totalSteps: trainer.totalSteps,
      report,
    };
  },

  train: (send: (report: Report) => void, stepLimit?: number) => session.train(send, stepLimit),
  pause: () => session.pause(),
  watch: (probe: Pair) => session.watch(probe),
  modelFile: () => session.modelFile(),
};

export type TrainingApi = typeof api;
expose(api);
