/** Keeps the training worker on the run that the link asks for, and the library up to date with it. */
import { proxy } from 'comlink';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { LearnedRules, RulesProgress } from '../../neural/learned-rules';
import { checkArchitecture, isFused, type Settings } from '../../neural/settings';
import type { Item } from '../../storage/item';
import { addFirstAnswers, firstAnswer } from '../../state/first-answers';
import { askedBackend, onBackendChange, prepareToRetry } from '../../state/backend';
import { corpusId, sourceNamed } from '../../state/corpus';
import { isSame } from '../../state/job';
import { findItem, onDeleted, saveItem, useLibrary } from '../../state/library';
import { useLink } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { useModels } from '../../state/models';
import { Cancelled, Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { TrainingApi } from '../../workers/training.worker';
import type { Prepared } from '../../services/training/runs';
import type { Report } from '../../services/training/session';
import {
  choose,
  differences,
  furtherSettings,
  linkedChoices,
  linkedForNewRun,
  newSettings,
  type NewRunChoices,
} from './choices';
import { noProgress, noRun, runName, useRun, withReport, type Opening } from './run';
import { packRun, unpackRun, type Checkpoint } from './saved-run';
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
/** What the link last asked for: a stored run, or else a new one. */
let asked: { run?: string; fresh?: { source: CorpusSource; from?: ModelHandle; choices: NewRunChoices } } =
  {};
/** The last call to train. It never rejects. */
let training: Promise<void> | undefined;
/** The last tags made, by a corpus's own grammar or by an origin's. Kept here, they outlive the worker. */
let tagged: { source?: CorpusSource; originId?: string; rules: LearnedRules } | undefined;
/** The last start, which may go on tagging after its settings have changed. It never rejects. */
let starting: Promise<unknown> | undefined;
/** Counts preparations, so that what comes back from an abandoned one is ignored. */
let generation = 0;
/** The run's last good state, and its place in the library. */
let kept: { owner?: typeof asked; checkpoint?: Checkpoint; item?: Promise<Item>; recoveries: number } = {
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

const loadedPairs = (): number | undefined => getState().corpus?.sizes.train;

async function startAtZero(): Promise<Prepared> {
  const { from } = getState();
  if (from) {
    if (inherited?.id !== from.id)
      inherited = { id: from.id, settings: await worker.call((api) => api.inheritedSettings(from)) };
    setState({ settings: furtherSettings(inherited.settings, linkedChoices()) });
  } else if (asked.fresh) {
    // The standard preset follows the corpus's size, which is known only now.
    setState({ settings: newSettings(asked.fresh.source, asked.fresh.choices, loadedPairs()) });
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
    const { file, frames = [], losses = [] } = kept.checkpoint ?? {};
    const preparing = file ? worker.call((api) => api.resume(file)) : startAtZero();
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

/** Once its run has been left or deleted, a save that ends late no longer speaks for the page. */
async function keep(file: Blob): Promise<void> {
  const run = getState();
  const own = kept;
  own.checkpoint = { file, frames: run.frames, losses: run.losses };
  own.recoveries = 0;
  const contents = packRun(runName(run), run, own.checkpoint);
  // Each save waits for the last, whose revision it must name.
  own.item = Promise.resolve(own.item).then((earlier) => saveItem(contents, earlier));
  const { id } = await own.item;
  if (own.owner !== asked || asked.run === id || !findItem(id)) return;
  asked.run = id;
  setState({ savedId: id });
  trainLink.change({ run: id }, 'replace');
}

/** Pauses, and waits until the run is in the library to its last step. */
async function putAside(): Promise<void> {
  pause();
  await training;
  await kept.item;
}

/** Stops whatever the worker is doing for the run, and shows nothing of it. */
function drop(): void {
  generation++;
  kept = { recoveries: 0 };
  setState(noRun, true);
  if (worker.busy) worker.stop();
}

/** Opens a stored run where it left off, and trains on if it was training. */
async function openRun(item: Item): Promise<void> {
  const owner = asked;
  drop();
  setState({ savedId: item.id });
  try {
    const { source, checkpoint, running } = await unpackRun(item);
    if (owner !== asked) return;
    kept = { owner, checkpoint, item: Promise.resolve(item), recoveries: 0 };
    loaded = undefined;
    setState({ source, startWhenReady: running });
    const corpus = corpusId(source);
    if (corpus !== corpusId(sourceNamed(trainLink.read().corpus)) && isShowing())
      trainLink.change({ run: item.id, corpus }, 'replace');
    await prepare(0, (step) => messages.train.saved.restored(step));
  } catch (error) {
    if (owner === asked) await recover(error as Error);
  }
}

function startAfresh(source: CorpusSource, from?: ModelHandle): void {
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
      : newSettings(source, linkedForNewRun(), loadedPairs());
  kept = { owner: asked, recoveries: 0 };
  setState({ source, from, settings, startWhenReady: false, savedId: undefined });
  void prepare(sameData && run.step === 0 ? SETTLE_MS : 0);
}

const isShowing = (): boolean => useLink.getState().path === trainLink.path;

/** Shows the run that the link asks for. The one that this displaces stays in the library. */
export async function followLink(): Promise<void> {
  if (!isShowing()) return;
  const link = trainLink.read();
  const run = findItem(link.run)?.kind === 'run' ? link.run : undefined;
  const from = useModels.getState().models.find(({ id }) => id === link.from);
  const fresh = {
    source: sourceNamed(link.corpus),
    from,
    choices: linkedForNewRun(),
  };
  if (run === asked.run && (run || isSame(fresh, asked.fresh))) return;
  const own = (asked = run ? { run } : { fresh });
  if (run || getState().status === 'running') await putAside();
  if (own !== asked) return;
  if (!run) startAfresh(fresh.source, from);
  else if (findItem(run)) await openRun(findItem(run)!);
}

/** Starts afresh with the settings in view. The run so far stays in the library. */
export function reset(): void {
  const { source, settings } = getState();
  const { family } = settings.architecture;
  const shown = source &&
    !trainLink.read().from && {
      ...(family !== newSettings(source, linkedForNewRun()).architecture.family && { family }),
      ...differences(newSettings(source, { ...linkedForNewRun(), family }, loadedPairs()), settings),
    };
  const hadRun = asked.run !== undefined;
  if (!hadRun) asked = {};
  trainLink.change({ ...shown, run: undefined }, hadRun ? 'push' : 'replace');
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

export const modelFile = (): Promise<{ file: Blob; step: number }> => worker.call((api) => api.modelFile());

useLink.subscribe(() => void followLink());
useLibrary.subscribe(() => void followLink());

// On whichever page this happens, the run ends there and then.
onDeleted(({ id }) => {
  const { source, savedId } = getState();
  if (id !== savedId && id !== (source && corpusId(source))) return;
  asked = {};
  drop();
  void followLink();
});

/** A run that is training pauses for its checkpoint, and carries on from it on the new backend. */
onBackendChange(async () => {
  const { source, status } = getState();
  const owner = asked;
  if (!source) return;
  if (status === 'running') await putAside();
  worker.stop();
  if (owner === asked && status === 'running') setState({ startWhenReady: true });
  await prepare(0);
});
