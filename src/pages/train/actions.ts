/** What the Train page's controls do, through the training worker. */
import { proxy } from 'comlink';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { presets, type PresetName } from '../../neural/presets';
import type { Settings } from '../../neural/settings';
import { askedBackend, onBackendChange } from '../../ui/backend';
import { Cancelled, Connection } from '../../workers/connect';
import type { TrainingApi } from '../../workers/training.worker';
import type { Report } from '../../workers/training/session';
import { hasTrained, noProgress, useRun, withReport } from './run';

/** A change of settings waits this long for the next keystroke. */
const SETTLE_MS = 300;

const { getState, setState } = useRun;
/** The corpus that the worker holds. */
let loaded: CorpusSource | undefined;
/** Counts runs, so that what comes back from an abandoned one is ignored. */
let runNumber = 0;

const worker = new Connection<TrainingApi>(
  () =>
    new Worker(
      new URL('../../workers/training.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
  () => (loaded = undefined),
);

function fail(error: Error): void {
  if (!(error instanceof Cancelled))
    setState({ status: 'failed', error: error.message, startWhenReady: false });
}

function suitedPreset(source: CorpusSource): PresetName {
  if (source.kind === 'files') return 'standard';
  return source.name === 'dates' ? 'characters' : 'quick';
}

/** Drops the run and readies a new one at step 0. Work in progress is cancelled with its worker. */
async function prepare(delayMs = 0): Promise<void> {
  const own = ++runNumber;
  if (worker.busy) worker.stop();
  setState({ ...noProgress, live: getState().live, status: 'preparing', error: undefined });
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  if (own !== runNumber) return;
  try {
    const source = getState().source!;
    if (loaded !== source) {
      const corpus = await worker.call((api) => api.load(source));
      loaded = source;
      setState(({ probe }) => ({ corpus, probe: probe.source ? probe : corpus.examples[0] }));
    }
    const { settings, probe } = getState();
    const prepared = await worker.call((api) => api.prepare(settings, probe));
    setState({ ...withReport(noProgress, prepared.report), prepared, status: 'ready' });
    if (getState().startWhenReady) void train();
  } catch (error) {
    setState({ live: undefined });
    fail(error as Error);
  }
}

export function reset(): void {
  setState({ startWhenReady: false });
  void prepare();
}

/** Follows the current corpus, unless that would throw a run away. */
export function followCorpus(source: CorpusSource): void {
  const run = getState();
  if (sameSource(run.source, source) || hasTrained(run)) return;
  const preset = suitedPreset(source);
  const settings = run.source && suitedPreset(run.source) === preset ? run.settings : presets[preset];
  setState({
    source,
    settings,
    corpus: undefined,
    prepared: undefined,
    live: undefined,
    probe: { source: '', target: '' },
  });
  reset();
}

function sameSource(a: CorpusSource | undefined, b: CorpusSource): boolean {
  return a === b || (a?.kind === 'generated' && b.kind === 'generated' && a.name === b.name);
}

export function changeSettings(settings: Settings): void {
  setState({ settings, startWhenReady: false });
  void prepare(SETTLE_MS);
}

export async function train(stepLimit?: number): Promise<void> {
  if (getState().status === 'preparing') return setState({ startWhenReady: true });
  const own = runNumber;
  const receive = (report: Report): void => {
    if (own === runNumber) setState((run) => withReport(run, report));
  };
  setState({ status: 'running', startWhenReady: false });
  try {
    const finished = await worker.call((api) => api.train(proxy(receive), stepLimit));
    setState({ status: finished ? 'finished' : 'paused' });
  } catch (error) {
    fail(error as Error);
  }
}

export function pause(): void {
  if (getState().status === 'running') worker.call((api) => api.pause()).catch(fail);
  setState({ startWhenReady: false });
}

/** Rejects, and changes nothing, if the model cannot read the pair. */
export async function watch(probe: Pair): Promise<void> {
  const { frames, live } = await worker.call((api) => api.watch(probe));
  setState({ probe, frames, live });
}

export function modelFile(): Promise<Blob> {
  return worker.call((api) => api.modelFile());
}

onBackendChange(() => {
  if (!getState().source || hasTrained(getState())) return;
  worker.stop();
  reset();
});

// A run lives only in this tab.
window.addEventListener('beforeunload', (event) => {
  if (getState().status === 'running') event.preventDefault();
});
