/** One run on the Train page: trains in short slices, and between them reports, validates and listens. */
import { InputError } from '../../base/input-error';
import type { Corpus, Pair } from '../../corpus/corpus';
import { messages } from '../../messages';
import type { Engine } from '../../neural/engine';
import { scoreOutputs, type Evaluation } from '../../neural/evaluation';
import { meanLosses } from '../../neural/losses';
import type { TagMeasures, Validation } from '../../neural/model';
import { writeModelFile } from '../../neural/model-file';
import { countParameters } from '../../neural/parameters';
import type { StepReport, Trainer } from '../../neural/trainer';
import { Translator, type OwnTranslator } from '../../neural/translator';
import { firstWeights } from '../../neural/unit-tags';
import { breathe } from '../breathe';
import { nextMilestone, takeFrame, type Frame } from './frames';
import { snapshotBudget, stepsWithWeights, thinSnapshots, type Snapshot } from './snapshots';

const SLICE_MS = 60;
const REPORT_MS = 400;
/** Validation comes at every few milestones, and in a long run by the clock too. */
const MILESTONES_PER_VALIDATION = 4;
const VALIDATION_MS = 10_000;
/** What is due by the clock takes at most 1 part in this many of the time. */
const WATCHING_RATIO = 20;
const CHECKPOINT_MS = 3000;
const VALIDATION_PAIRS = 50;
const SAMPLES = 4;

export interface Sample extends Pair {
  output: string;
  correct: boolean;
}

export interface Report {
  step: number;
  state: 'running' | 'paused' | 'finished';
  /** A model file with the optimiser's state, every few seconds and whenever the run stops. */
  checkpoint?: Blob;
  /** Mean losses and speed since the last report. */
  progress?: { loss: number; tags?: TagMeasures; tokensPerSecond: number; stepsPerSecond: number };
  frame: Frame;
  /** Whether the frame belongs in the replay. */
  isMilestone: boolean;
  /** All that are kept now, if that may have changed. */
  snapshots?: Snapshot[];
  validation?: Validation & { samples?: Sample[] };
  /** Once the run has ended. */
  test?: { bleu: number; correct: number; sentences: number };
}

/** Says when a side job is next due, so that it never takes much of the time. */
class Pace {
  private dueAt = 0;

  constructor(private readonly leastMs: number) {}

  get due(): boolean {
    return performance.now() >= this.dueAt;
  }

  async run<Result>(job: () => Promise<Result>): Promise<Result> {
    const started = performance.now();
    const result = await job();
    const now = performance.now();
    this.dueAt = now + Math.max(this.leastMs, WATCHING_RATIO * (now - started));
    return result;
  }
}

export class Session {
  private readonly reports = new Pace(REPORT_MS);
  private readonly validations = new Pace(VALIDATION_MS);
  private readonly checkpoints = new Pace(CHECKPOINT_MS);
  private pausing = false;
  private milestones = 0;
  /** Weights must hold still while they are read, so jobs take turns. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    readonly trainer: Trainer,
    private readonly corpus: Corpus,
    private probe: Pair,
    private snapshots: Snapshot[] = [],
  ) {}

  /** The model as it stands, untrained or resumed. */
  firstReport(): Promise<Report> {
    const { record } = this.trainer;
    record.example = this.probe;
    // Opening a stored run shows its samples again, and must leave its model as it was.
    const isNew = record.steps === 0;
    return this.inTurn(async () => ({
      ...(await this.report(isNew, true, isNew ? 'validate' : 'assess')),
      snapshots: this.snapshots,
    }));
  }

  /** Trains until the end, a pause, or `stepLimit` more steps. */
  async train(send: (report: Report) => unknown, stepLimit = Infinity): Promise<void> {
    const { trainer } = this;
    const { record } = trainer;
    const lastStep = Math.min(trainer.totalSteps, record.steps + stepLimit);
    const stopping = (): boolean => this.pausing || record.steps >= lastStep;
    let steps: StepReport[] = [];
    let since = performance.now();
    this.pausing = false;

    for (let stopped = false; !stopped;) {
      await this.inTurn(async () => {
        const milestone = nextMilestone(record.steps, trainer.totalSteps);
        const sliceEnd = performance.now() + SLICE_MS;
        const enough = (): boolean =>
          stopping() || record.steps === milestone || performance.now() > sliceEnd;
        if (!stopping()) steps.push(...(await trainer.run(enough)));
        const isMilestone = record.steps === milestone;
        stopped = stopping();
        if (!isMilestone && !stopped && !this.reports.due) return;
        const progress = steps.length ? measure(steps, (performance.now() - since) / 1000) : undefined;
        [steps, since] = [[], performance.now()];
        // The report comes first, so that the checkpoint's record has this step's validation.
        const report = await this.report(isMilestone, stopped);
        const checkpoint =
          stopped || this.checkpoints.due ? await this.checkpoints.run(() => this.checkpoint()) : undefined;
        const sent = send({ ...report, progress, checkpoint });
        if (stopped) await sent;
      });
      await breathe();
    }
  }

  pause(): void {
    this.pausing = true;
  }

  /** Watches another pair from now on. Returns its frames from step 0, the present one, and a checkpoint that names it. */
  watch(probe: Pair): Promise<{ frames: Frame[]; live: Frame; checkpoint?: Blob }> {
    return this.inTurn(async () => {
      const { translator, record } = this.trainer;
      const live = await takeFrame(translator, probe, record.steps);
      this.probe = record.example = probe;
      const frames = [];
      for (const step of stepsWithWeights(this.snapshots, !record.origins)) {
        frames.push(await this.asAt(step, (earlier) => takeFrame(earlier, probe, step)));
        await breathe();
      }
      return { live, frames, checkpoint: record.steps > 0 ? await this.checkpoint() : undefined };
    });
  }

  /** The model at a step of the replay, or else as it stands. */
  modelFile(step?: number): Promise<{ file: Blob; step: number }> {
    return this.inTurn(async () => {
      const { trainer } = this;
      const model = await (step === undefined || step === trainer.record.steps
        ? trainer.model()
        : this.asAt(step, ({ network }, seconds) => trainer.earlierModel(network, step, seconds)));
      return { file: new Blob([writeModelFile(model)]), step: model.record.steps };
    });
  }

  /** The last step's weights are the trainer's own, and random first ones follow from the seed. */
  private async keepWeights(): Promise<void> {
    const { translator, record, finished } = this.trainer;
    const { steps: step, seconds, origins } = record;
    const budget = snapshotBudget('memory');
    const { network } = translator;
    if (finished || (step === 0 && !origins) || 4 * countParameters(network.shape) > budget) return;
    const weights = new Blob([(await network.readWeights()) as Float32Array<ArrayBuffer>]);
    this.snapshots = thinSnapshots([...this.snapshots, { step, seconds, weights }], budget);
  }

  /** Lends a translator with an earlier step's weights. */
  private async asAt<Result>(
    step: number,
    job: (translator: OwnTranslator, seconds: number) => Promise<Result>,
  ): Promise<Result> {
    const { translator, settings, record } = this.trainer;
    const { network, sourceTokenizer, targetTokenizer, tagger } = translator;
    if (!stepsWithWeights(this.snapshots, !record.origins).includes(step))
      throw new InputError(messages.train.weights.none(step));
    const snapshot = this.snapshots.find((each) => each.step === step);
    const weights = snapshot
      ? new Float32Array(await snapshot.weights.arrayBuffer())
      : firstWeights(network.shape, settings.training);
    const earlier = this.engine.createNetwork(network.shape, weights);
    return job(
      new Translator(earlier, sourceTokenizer, targetTokenizer, tagger),
      snapshot?.seconds ?? 0,
    ).finally(() => earlier.dispose());
  }

  private async checkpoint(): Promise<Blob> {
    return new Blob([writeModelFile(await this.trainer.checkpoint())]);
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(job);
    this.turn = result.catch(() => {});
    return result;
  }

  private async report(
    isMilestone: boolean,
    stopped: boolean,
    check: 'validate' | 'assess' = 'validate',
  ): Promise<Report> {
    const { trainer, corpus } = this;
    const { translator, finished } = trainer;
    const step = trainer.record.steps;
    if (isMilestone) await this.keepWeights();
    const report: Report = {
      step,
      state: finished ? 'finished' : stopped ? 'paused' : 'running',
      isMilestone,
      ...(isMilestone && { snapshots: this.snapshots }),
      frame: await this.reports.run(() => trainer.examine(() => takeFrame(translator, this.probe, step))),
    };
    const scheduled = isMilestone && this.milestones++ % MILESTONES_PER_VALIDATION === 0;
    if (finished || ((scheduled || this.validations.due) && !this.pausing)) {
      const pairs = corpus.dev.slice(0, VALIDATION_PAIRS);
      const { validation, outputs } = await this.validations.run(() => trainer[check](pairs));
      report.validation = { ...validation, samples: samplesOf(pairs, outputs) };
    }
    if (finished) {
      const { bleu, correct } = await scoreOutputs(translator, corpus.test);
      report.test = { bleu, correct, sentences: corpus.test.length };
    }
    return report;
  }
}

function measure(steps: StepReport[], seconds: number): Report['progress'] {
  const { loss, tags, tokens } = meanLosses(steps);
  return { loss, tags, tokensPerSecond: tokens / seconds, stepsPerSecond: steps.length / seconds };
}

function samplesOf(pairs: Pair[], outputs: Evaluation['outputs']): Sample[] {
  return pairs.slice(0, SAMPLES).map(({ source, target }, index) => ({
    source,
    target,
    output: outputs[index].text,
    correct: outputs[index].correct,
  }));
}
