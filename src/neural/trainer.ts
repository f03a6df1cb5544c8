/** A training run, one step at a time. The page and the command line each drive it with their own loop. */
import { deriveSeed } from '../base/random';
import type { Pair } from '../corpus/corpus';
import { messages } from '../messages';
import { NoCandidates } from '../search/beam';
import { dropWords, makeBatch, type Example } from './batch';
import { adamAt, epochBatches, learningRateAt } from './batching';
import type { Engine } from './engine';
import { evaluate, type Evaluation } from './evaluation';
import type { LearnedRules } from './learned-rules';
import { lossesOf, meanLosses, type Losses } from './losses';
import type { Fingerprint, ModelData, TrainingRecord, Validation } from './model';
import type { Network, TrainableNetwork } from './network';
import { furtherTraining } from './presets';
import {
  startAfresh,
  startFromCheckpoint,
  startFromModel,
  type EngineFor,
  type RunStart,
  type StartOptions,
} from './run-start';
import type { Settings } from './settings';
import { drawShares, withShortlist } from './shortlist';
import type { TrainingData } from './training-data';
import type { Survey } from './transformer/heads';
import { linkExamples, surveyHeads, type LinkedExample } from './transformer/survey';
import type { OwnTranslator } from './translator';

export { checksumOf } from '../corpus/checksum';
export type { TrainingData };
export type StepReport = Losses;

class Diverged extends Error {
  override readonly name = 'Diverged';

  constructor(step: number, rate: number) {
    super(messages.neural.diverged(step, rate));
  }
}

export class Trainer {
  readonly translator: OwnTranslator;
  readonly settings: Settings;
  readonly record: TrainingRecord;
  /** A fused run's, which other runs on the same data can share. */
  readonly rules?: LearnedRules;
  private readonly fingerprint: Fingerprint;
  private readonly examples: Example[];
  private readonly shares: Float64Array;
  private epoch = { index: -1, batches: [] as Example[][] };
  private sinceValidation?: Losses;
  private linked?: LinkedExample[];
  private surveyed?: { steps: number; survey?: Survey };

  private constructor({ translator, settings, examples, record, rules, fingerprint }: RunStart) {
    this.translator = translator;
    this.settings = settings;
    this.examples = examples;
    this.shares = drawShares(examples, translator.targetTokenizer.size);
    this.rules = rules;
    this.fingerprint = fingerprint;
    this.record = { ...record, stepsPerEpoch: this.batchesOf(0).length };
  }

  /** Learns the tokenisers, and for a fused model the grammar, and starts from random weights. */
  static async start(
    engineFor: EngineFor,
    data: TrainingData,
    settings: Settings,
    options: StartOptions = {},
  ): Promise<Trainer> {
    return new Trainer(await startAfresh(engineFor, data, settings, options));
  }

  /** Trains a model further. It keeps its tokenisers, grammar and architecture, and Adam starts anew. */
  static async startFrom(
    engineFor: EngineFor,
    data: TrainingData,
    origin: { name: string; model: ModelData },
    training = furtherTraining(origin.model),
    options: StartOptions = {},
  ): Promise<Trainer> {
    return new Trainer(await startFromModel(engineFor, data, origin, training, options));
  }

  /** Goes on from a checkpoint exactly as the unbroken run would. */
  static async resume(engine: Engine, data: TrainingData, checkpoint: ModelData): Promise<Trainer> {
    return new Trainer(await startFromCheckpoint(engine, data, checkpoint));
  }

  get totalSteps(): number {
    return this.settings.training.epochs * this.record.stepsPerEpoch;
  }

  get finished(): boolean {
    return this.record.steps >= this.totalSteps;
  }

  /**
   * Takes steps until `enough` says so, or the run ends. The next step is queued while a GPU works on this
   * one, but no more, so that a pause acts at once and the speed reported is true.
   */
  async run(enough: () => boolean): Promise<StepReport[]> {
    const started = performance.now();
    const steps: Promise<StepReport>[] = [];
    try {
      while (!this.finished && (steps.length === 0 || !enough())) {
        steps.push(this.step());
        // Each is awaited below; until then a failure must not count as unhandled.
        steps.at(-1)!.catch(() => {});
        await steps.at(-2);
      }
      return await Promise.all(steps);
    } finally {
      this.record.seconds += (performance.now() - started) / 1000;
    }
  }

  /** Runs a job that translates with the present weights, which may meet a divergence before the next step does. */
  examine<Result>(job: (translator: OwnTranslator) => Promise<Result>): Promise<Result> {
    return job(this.translator).catch((error: Error) => {
      throw error instanceof NoCandidates
        ? new Diverged(this.record.steps, this.settings.training.learningRate)
        : error;
    });
  }

  /** Evaluates on held-out pairs, and adds the result to the record. */
  async validate(pairs: readonly Pair[]): Promise<Evaluation & { validation: Validation }> {
    const assessed = await this.assess(pairs);
    this.sinceValidation = undefined;
    this.record.validations.push(assessed.validation);
    return assessed;
  }

  /** A validation that leaves the run as it was. */
  async assess(pairs: readonly Pair[]): Promise<Evaluation & { validation: Validation }> {
    const evaluation = await this.examine((translator) => evaluate(translator, pairs));
    const training = this.sinceValidation;
    const validation = {
      step: this.record.steps,
      trainingLoss: training?.loss,
      loss: evaluation.loss,
      bleu: evaluation.bleu,
      correct: evaluation.correct,
      sentences: pairs.length,
      ...(evaluation.tags && { tags: evaluation.tags, trainingTags: training?.tags }),
    };
    return { ...evaluation, validation };
  }

  /** What a Transformer's heads do. Random weights have no habits, so a new run need not wait for the aligner. */
  async survey(): Promise<Survey | undefined> {
    const { steps, origins } = this.record;
    if (steps === 0 && !origins) return undefined;
    if (this.surveyed?.steps !== steps)
      this.surveyed = { steps, survey: await this.surveyOf(this.translator.network) };
    return this.surveyed.survey;
  }

  async model(): Promise<ModelData> {
    this.record.heads = await this.survey();
    return this.modelOf(this.translator.network, this.record);
  }

  /** The model as it was after `steps`, from a network with the weights of that moment. */
  async earlierModel(network: TrainableNetwork, steps: number, seconds: number): Promise<ModelData> {
    const validations = this.record.validations.filter(({ step }) => step <= steps);
    const heads = await this.surveyOf(network);
    return this.modelOf(network, { ...this.record, steps, seconds, validations, heads });
  }

  async checkpoint(): Promise<ModelData> {
    const [model, moments] = await Promise.all([this.model(), this.translator.network.readMoments()]);
    // A checkpoint replaces the last one, so it must be worth going back to.
    if (!model.weights.every(Number.isFinite))
      throw new Diverged(model.record.steps, model.settings.training.learningRate);
    return { ...model, moments, trainingTags: this.rules?.trainingTags };
  }

  private async surveyOf(network: Network): Promise<Survey | undefined> {
    if (network.shape.family !== 'transformer') return undefined;
    this.linked ??= linkExamples(this.examples);
    return surveyHeads(network, network.shape, this.linked);
  }

  private async modelOf(network: TrainableNetwork, record: TrainingRecord): Promise<ModelData> {
    const { sourceTokenizer, targetTokenizer } = this.translator;
    return {
      settings: this.settings,
      sourceTokenizer: sourceTokenizer.data,
      targetTokenizer: targetTokenizer.data,
      record: structuredClone(record),
      fingerprint: this.fingerprint,
      grammar: this.rules?.grammar,
      weights: await network.readWeights(),
    };
  }

  private async step(): Promise<StepReport> {
    const { training } = this.settings;
    const { network } = this.translator;
    const step = this.record.steps++;
    const { stepsPerEpoch } = this.record;
    const examples = this.batchesOf(Math.floor(step / stepsPerEpoch))[step % stepsPerEpoch];
    const seed = deriveSeed(training.seed, step);
    const whole = dropWords(makeBatch(examples), training.wordDropout, seed);
    const batch = withShortlist(whole, this.shares, training.sampledWords, seed);
    const rate = learningRateAt(training, step, this.totalSteps);
    const [losses, norm] = await Promise.all([
      lossesOf(network, batch, network.backpropagate(batch, { ...training, seed })),
      network.update({
        ...adamAt(step, rate, training.clipNorm, training.weightDecay),
        muonRate: training.optimizer === 'muon' ? rate : undefined,
        unitTags: training.unitTags,
      }),
    ]);
    if (!Number.isFinite(losses.loss + norm)) throw new Diverged(step + 1, training.learningRate);
    this.sinceValidation = this.sinceValidation ? meanLosses([this.sinceValidation, losses]) : losses;
    return losses;
  }

  private batchesOf(index: number): Example[][] {
    if (this.epoch.index !== index)
      this.epoch = { index, batches: epochBatches(this.examples, this.settings.training, index) };
    return this.epoch.batches;
  }
}
