/** Drives the training worker: readies a run, trains it, and brings it back after a fault. */
import { proxy } from 'comlink';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { LearnedRules, RulesProgress } from '../../neural/learned-rules';
import { checkArchitecture, isFused, type Settings } from '../../neural/settings';
import { addFirstAnswers, firstAnswer } from '../../state/first-answers';
import { askedBackend, prepareToRetry } from '../../state/backend';
import { isSame } from '../../state/job';
import { Cancelled, Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { TrainingApi } from '../../workers/training.worker';
import type { Prepared } from '../../services/training/runs';
import type { Report } from '../../services/training/session';
import { choose, furtherSettings, linkedChoices, newSettings, type NewRunChoices } from './choices';
import { noProgress, noRun, useRun, withReport, type Opening } from './run';
import type { Checkpoint, Unpacked } from './saved-run';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

/** A change of settings waits this long for the next keystroke. */
const SETTLE_MS = 300;
/** Drawing takes a core from the trainer, so reports that come sooner than this are drawn together. */
const REDRAW_MS = 400;
/** A run that fails this often with no new checkpoint is left stopped. */
const MAX_RECOVERIES = 2;

const { getState, setState } = useRun;
/** The corpus that the worker holds. */
let loaded: CorpusSource | undefined;
/** The settings of the last model to start from. */
let inherited: { id: string; settings: Settings } | undefined;
/** The last call to train. It never rejects. */
let training: Promise<void> | undefined;
/** The last tags made, by a corpus's own grammar or by an origin's. Kept here, they outlive the worker. */
let tagged: { source?: CorpusSource; originId?: string; rules: LearnedRules } | undefined;
/** The last start, which may go on tagging after its settings have changed. It never rejects. */
let starting: Promise<unknown> | undefined;
/** Counts preparations, so that what comes back from an abandoned one is ignored. */
let generation = 0;

export interface NewRun {
  source: CorpusSource;
  from?: ModelHandle;
  choices: NewRunChoices;
}

/** Is given each new checkpoint of a run. */
export type Save = (checkpoint: Checkpoint) => Promise<void>;
/** The run in hand: what it was begun with, its last good state, and where its checkpoints go. */
let kept: { choices?: NewRunChoices; checkpoint?: Checkpoint; save?: Save; recoveries: number } = {
  recoveries: 0,
};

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
export async function recover(error: Error): Promise<void> {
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

const loadedPairs = (): number | undefined => getState().corpus?.sizes.train;

async function startAtZero(): Promise<Prepared> {
  const { from } = getState();
  if (from) {
    if (inherited?.id !== from.id)
      inherited = { id: from.id, settings: await worker.call((api) => api.inheritedSettings(from)) };
    setState({ settings: furtherSettings(inherited.settings, linkedChoices()) });
  } else if (kept.choices) {
    // The standard preset follows the corpus's size, which is known only now.
    setState({ settings: newSettings(getState().source!, kept.choices, loadedPairs()) });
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

/** Only a run from random weights that watches its corpus's own example can be the one that the build began. */
function showOpening(): void {
  const { source, settings, from, probe } = getState();
  if (from || kept.checkpoint) return;
  const opening = firstAnswer('training', 'opening', [source, settings])?.value as Opening | undefined;
  const example = opening?.model.record.example;
  if (!opening || (probe.source && !isSame(probe, example))) return;
  setState({ ...withReport(noProgress, opening.report), opening, corpus: opening.corpus, probe: example });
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
    opening: undefined,
  });
  showOpening();
  // Tagging takes minutes, and any fused run on the same data can use its result.
  const { tagging, settings, from } = getState();
  if (worker.busy && !(tagging && isFused(settings.architecture))) worker.stop();
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  if (own !== generation) return;
  try {
    if (!from) checkArchitecture(settings.architecture);
    await starting;
    if (own !== generation) return;
    const source = getState().source!;
    if (loaded !== source) {
      const corpus = await worker.call((api) => api.load(source));
      loaded = source;
      setState(({ probe }) => ({ corpus, probe: probe.source ? probe : corpus.examples[0] }));
    }
    const { file, frames = [], losses = [], snapshots = [] } = kept.checkpoint ?? {};
    const preparing = file ? worker.call((api) => api.resume(file, snapshots)) : startAtZero();
    starting = preparing.catch(() => {});
    const prepared = await preparing;
    if (own !== generation) return;
    const { report, model, totalSteps } = prepared;
    setState({
      ...withReport({ ...noProgress, frames, losses, validations: prepared.earlierValidations }, report),
      prepared,
      opening: undefined,
      settings: model.settings,
      probe: model.record.example!,
      status: report.step === 0 ? 'ready' : report.step < totalSteps ? 'paused' : 'finished',
      notice: explain && (() => explain(report.step)),
    });
    if (getState().startWhenReady && report.step < totalSteps) void train();
    else setState({ startWhenReady: false });
  } catch (error) {
    if (error instanceof Cancelled || own !== generation) return;
    setState({ ...(getState().opening && noProgress), live: undefined, opening: undefined });
    await recover(error as Error);
  }
}

async function keep(file: Blob): Promise<void> {
  const { frames, losses, snapshots } = getState();
  kept.checkpoint = { file, frames, losses, snapshots };
  kept.recoveries = 0;
  await kept.save?.(kept.checkpoint);
}

/** Stops whatever the worker is doing for the run, and shows nothing of it. */
export function drop(): void {
  generation++;
  kept = { recoveries: 0 };
  setState(noRun, true);
  if (worker.busy) worker.stop();
}

/** Readies a stored run where it left off, and trains on if it was training. */
export function resume({ source, checkpoint, running }: Unpacked, save: Save): Promise<void> {
  kept = { checkpoint, save, recoveries: 0 };
  loaded = undefined;
  setState({ source, startWhenReady: running });
  return prepare(0, (step) => messages.train.saved.restored(step));
}

export function startAfresh({ source, from, choices }: NewRun, save: Save): void {
  const run = getState();
  const sameData = run.source === source && run.from?.id === from?.id;
  if (run.tagging && !sameData) worker.stop();
  if (run.source !== source) {
    loaded = undefined;
    setState({ corpus: undefined, probe: noRun.probe });
  }
  if (!sameData) setState({ prepared: undefined, live: undefined });
  const settings =
    from && inherited?.id === from.id
      ? furtherSettings(inherited.settings, linkedChoices())
      : newSettings(source, choices, loadedPairs());
  kept = { choices, save, recoveries: 0 };
  setState({ source, from, settings, startWhenReady: false, savedId: undefined });
  void prepare(sameData && run.step === 0 ? SETTLE_MS : 0);
}

/** Readies the run in a new worker, which takes up the backend that is now chosen. */
export function restart(trainsOn: boolean): Promise<void> {
  worker.stop();
  if (trainsOn) setState({ startWhenReady: true });
  return prepare(0);
}

/** Gives up what needed the tags: the rules, or the fused model to start from. */
export function cancelTagging(): void {
  worker.stop();
  choose(getState().from ? { from: undefined } : { rules: 'none' });
}

export async function train(stepLimit?: number): Promise<void> {
  if (getState().status === 'preparing') return setState({ startWhenReady: true });
  const own = generation;
  let held: Report[] = [];
  let resting: ReturnType<typeof setTimeout> | undefined;
  const draw = (): void => {
    const [reports, last] = [held, held.at(-1)];
    clearTimeout(resting);
    [held, resting] = [[], undefined];
    if (!last || own !== generation) return;
    setState((run) => ({ ...reports.reduce(withReport, run), status: last.state }));
    if (last.checkpoint) void keep(last.checkpoint);
    resting = setTimeout(draw, REDRAW_MS);
  };
  const receive = (report: Report): void => {
    held.push(report);
    if (!resting || report.checkpoint) draw();
  };
  setState({ status: 'running', startWhenReady: false });
  training = worker
    .call((api) => api.train(proxy(receive), stepLimit))
    .catch((error: Error) => {
      // Or a held report would set the run going again on the page.
      draw();
      void recover(error);
    });
  await training;
}

export function pause(): void {
  // If this call fails, so does the one that is training, which recovers.
  if (getState().status === 'running') worker.call((api) => api.pause()).catch(() => {});
  setState({ startWhenReady: false });
}

/** Rejects, and changes nothing, if the model cannot read the pair. */
export async function watch(probe: Pair): Promise<void> {
  const own = generation;
  const { frames, live, checkpoint } = await worker.call((api) => api.watch(probe));
  if (own !== generation) return;
  setState({ probe, frames, live });
  // A run that has trained on meanwhile names the pair in its next checkpoint.
  if (checkpoint && live.step === getState().step) await keep(checkpoint);
}

/** Settles once the last report has been drawn, and its checkpoint handed over. */
export const whenStopped = async (): Promise<void> => training;

export const modelFile = (step?: number): Promise<{ file: Blob; step: number }> =>
  worker.call((api) => api.modelFile(step));
