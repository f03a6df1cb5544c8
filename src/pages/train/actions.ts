/** What the Train page's controls do, through the training worker. */
import { proxy } from 'comlink';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { LearnedRules, RulesProgress } from '../../neural/learned-rules';
import { presets, type PresetName } from '../../neural/presets';
import { checkFusion, isFused, type Settings } from '../../neural/settings';
import type { Item } from '../../storage/item';
import { askedBackend, onBackendChange, prepareToRetry } from '../../state/backend';
import { corpusId } from '../../state/corpus';
import { saveItem } from '../../state/library';
import { changeLink } from '../../state/link';
import { Cancelled, Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { TrainingApi } from '../../workers/training.worker';
import type { Prepared } from '../../services/training/runs';
import type { Report } from '../../services/training/session';
import { hasTrained, noProgress, runName, useRun, withReport } from './run';
import { packRun, unpackRun, type Checkpoint } from './saved-run';

/** A change of settings waits this long for the next keystroke. */
const SETTLE_MS = 300;
/** A run that fails this often with no new checkpoint is left stopped. */
const MAX_RECOVERIES = 2;

const { getState, setState } = useRun;
/** The corpus that the worker holds. */
let loaded: CorpusSource | undefined;
/** The model whose settings the run has taken over. */
let inherited: ModelHandle | undefined;
/** The last tags made, by a corpus's own grammar or by an origin's. Kept here, they outlive the worker. */
let tagged: { source?: CorpusSource; originId?: string; rules: LearnedRules } | undefined;
/** The last start, which may go on tagging after its settings have changed. It never rejects. */
let starting: Promise<unknown> | undefined;
/** Counts preparations, so that what comes back from an abandoned one is ignored. */
let generation = 0;
/** The run's last good state, and its place in the library. */
let kept: { checkpoint?: Checkpoint; item?: Promise<Item>; recoveries: number } = { recoveries: 0 };

const worker = new Connection<TrainingApi>(
  () =>
    new Worker(
      new URL('../../workers/training.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
  (reason) => {
    loaded = undefined;
    setState({ tagging: undefined });
    // With no call waiting, nothing else would notice.
    if (['ready', 'paused', 'finished'].includes(getState().status)) void recover(reason);
  },
);

/** Goes back to the last checkpoint where that can help, and otherwise stops with the reason. */
async function recover(error: Error): Promise<void> {
  if (error instanceof Cancelled) return;
  const { status, startWhenReady } = getState();
  if (prepareToRetry(error) && kept.recoveries++ < MAX_RECOVERIES) {
    worker.stop();
    setState({ startWhenReady: startWhenReady || status === 'running' });
    await prepare(0, (step) => messages.train[error.name === 'GpuError' ? 'gpuLost' : 'workerDied'](step));
    return;
  }
  setState({ startWhenReady: false });
  if (error.name === 'Diverged') await prepare(0, (step) => messages.train.rolledBack(step));
  setState({ status: 'failed', error: error.message });
}

async function startAtZero(): Promise<Prepared> {
  const { from } = getState();
  if (from && from !== inherited) {
    setState({ settings: await worker.call((api) => api.furtherSettings(from)) });
    inherited = from;
  }
  const { source, settings, probe } = getState();
  const rules = tagged?.source === source && tagged?.originId === from?.id ? tagged?.rules : undefined;
  // Progress has a channel of its own, so it can arrive after the result.
  let settled = false;
  const onProgress = (tagging: RulesProgress): void => void (settled || setState({ tagging }));
  const prepared = await worker
    .call((api) => api.start(settings, probe, from, rules, proxy(onProgress)))
    .finally(() => {
      settled = true;
      setState({ tagging: undefined });
    });
  if (prepared.rules) tagged = { source, originId: from?.id, rules: prepared.rules };
  return prepared;
}

/** Readies the run at its last checkpoint, or at step 0. Work in progress is cancelled with its worker. */
async function prepare(delayMs: number, explain?: (step: number) => string): Promise<void> {
  const own = ++generation;
  setState({
    ...noProgress,
    live: getState().live,
    status: 'preparing',
    error: undefined,
    notice: undefined,
  });
  // Tagging takes minutes, and any fused run on the same data can use its result.
  const { tagging, settings, from } = getState();
  if (worker.busy && !(tagging && isFused(settings.architecture))) worker.stop();
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  if (own !== generation) return;
  try {
    if (!from) checkFusion(settings.architecture);
    await starting;
    if (own !== generation) return;
    const source = getState().source!;
    if (loaded !== source) {
      const corpus = await worker.call((api) => api.load(source));
      loaded = source;
      setState(({ probe }) => ({ corpus, probe: probe.source ? probe : corpus.examples[0] }));
    }
    const { file, frames = [], losses = [] } = kept.checkpoint ?? {};
    const preparing = file ? worker.call((api) => api.resume(file)) : startAtZero();
    starting = preparing.catch(() => {});
    const prepared = await preparing;
    if (own !== generation) return;
    const { report, model, totalSteps } = prepared;
    setState({
      ...withReport({ ...noProgress, frames, losses, validations: prepared.earlierValidations }, report),
      prepared,
      settings: model.settings,
      probe: model.record.example!,
      status: report.step === 0 ? 'ready' : report.step < totalSteps ? 'paused' : 'finished',
      notice: explain && (() => explain(report.step)),
    });
    if (getState().startWhenReady && report.step < totalSteps) void train();
    else setState({ startWhenReady: false });
  } catch (error) {
    if (error instanceof Cancelled || own !== generation) return;
    setState({ live: undefined });
    await recover(error as Error);
  }
}

/** Starts afresh. The run so far stays in the library. */
export function reset(delayMs = 0): void {
  kept = { recoveries: 0 };
  setState({ startWhenReady: false, savedId: undefined });
  void prepare(delayMs);
}

function keep(file: Blob): void {
  const run = getState();
  const own = kept;
  own.checkpoint = { file, frames: run.frames, losses: run.losses };
  own.recoveries = 0;
  const contents = packRun(runName(run), run, own.checkpoint);
  // Each save waits for the last, whose revision it must name.
  own.item = Promise.resolve(own.item).then((earlier) => saveItem(contents, earlier));
  void own.item.then(({ id }) => own === kept && setState({ savedId: id }));
}

/** Opens a saved run where it left off, and trains on if it was training. */
export async function openRun(item: Item): Promise<void> {
  const own = ++generation;
  setState({ ...noProgress, savedId: item.id, status: 'preparing' });
  if (worker.busy) worker.stop();
  try {
    const { source, checkpoint, running } = await unpackRun(item);
    if (own !== generation) return;
    kept = { checkpoint, item: Promise.resolve(item), recoveries: 0 };
    setState({ source, from: undefined, startWhenReady: running });
    changeLink({ corpus: corpusId(source) }, 'replace');
    await prepare(0, (step) => messages.train.saved.restored(step));
  } catch (error) {
    await recover(error as Error);
  }
}

function suitedPreset(source: CorpusSource): PresetName {
  if (source.kind === 'files') return 'standard';
  return source.name === 'dates' ? 'characters' : source.name === 'reversal' ? 'reversal' : 'quick';
}

/** Follows the current corpus and the model to start from, unless a run is under way. */
export function followCorpus(source: CorpusSource, from?: ModelHandle): void {
  const run = getState();
  const sameOrigin = run.from?.id === from?.id;
  if ((run.source === source && sameOrigin) || hasTrained(run)) return;
  if (run.tagging) worker.stop();
  if (!sameOrigin) inherited = undefined;
  if (run.source !== source) {
    loaded = undefined;
    setState({ corpus: undefined, probe: { source: '', target: '' } });
  }
  const preset = suitedPreset(source);
  const stillSuits = from || (sameOrigin && run.source && suitedPreset(run.source) === preset);
  const settings = stillSuits ? run.settings : presets[preset];
  setState({
    source,
    from: sameOrigin ? run.from : from,
    settings,
    prepared: undefined,
    live: undefined,
  });
  reset();
}

export function changeSettings(settings: Settings): void {
  setState({ settings });
  reset(SETTLE_MS);
}

/** Gives up what needed the tags: the rules, or the fused model to start from. */
export function cancelTagging(): void {
  const { from, settings } = getState();
  worker.stop();
  if (from) changeLink({ from: undefined });
  else changeSettings({ ...settings, architecture: { ...settings.architecture, rules: 'none' } });
}

export async function train(stepLimit?: number): Promise<void> {
  if (getState().status === 'preparing') return setState({ startWhenReady: true });
  const own = generation;
  const receive = (report: Report): void => {
    if (own !== generation) return;
    setState((run) => ({ ...withReport(run, report), status: report.state }));
    if (report.checkpoint) keep(report.checkpoint);
  };
  setState({ status: 'running', startWhenReady: false });
  await worker.call((api) => api.train(proxy(receive), stepLimit)).catch(recover);
}

export function pause(): void {
  // If this call fails, so does the one that is training, which recovers.
  if (getState().status === 'running') worker.call((api) => api.pause()).catch(() => {});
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

/** A run that is training pauses for its checkpoint, and carries on from it on the new backend. */
onBackendChange(async () => {
  const { source, status } = getState();
  if (!source) return;
  if (status === 'running') {
    pause();
    await new Promise<void>((paused) => {
      const stop = useRun.subscribe((run) => run.status !== 'running' && (stop(), paused()));
    });
    setState({ startWhenReady: true });
  }
  worker.stop();
  await prepare(0);
});
