/** A training run, one step at a time. The page and the command line each drive it with their own loop. */
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { deriveSeed, mix } from '../base/random';
import type { Corpus, Pair } from '../corpus/corpus';
import { messages } from '../messages';
import { NoCandidates } from '../search/beam';
import { learnTokenizer } from '../text/tokenizer';
import { dropWords, makeBatch, type Example } from './batch';
import { adamAt, epochBatches, learningRateAt } from './batching';
import type { Engine } from './engine';
import { evaluate, toExamples, type Evaluation } from './evaluation';
import { shapeOf, type ModelData, type TrainingRecord, type Validation } from './model';
import { initialWeights } from './parameters';
import { MAX_TRAINING_TOKENS, type NetworkShape, type Settings } from './settings';
import { checkSize } from './size-limit';
import { Translator } from './translator';

export type TrainingData = Pick<Corpus, 'name' | 'generated' | 'train'> & {
  generator?: string;
  credit?: string;
};

export interface StepReport {
  /** Mean J_t. */
  loss: number;
  /** Target tokens. */
  tokens: number;
}

export function checksumOf(pairs: readonly Pair[]): number {
  let checksum = 0;
  for (const { source, target } of pairs) {
    for (const character of `${source}\t${target}\n`) checksum = mix(checksum + character.codePointAt(0)!);
  }
  return checksum;
}

class Diverged extends Error {
  override readonly name = 'Diverged';

  constructor(step: number, rate: number) {
    super(messages.neural.diverged(step, rate));
  }
}

export class Trainer {
  readonly record: TrainingRecord;
  private epoch = { index: -1, batches: [] as Example[][] };
  private sinceValidation = { loss: 0, tokens: 0 };

  private constructor(
    readonly translator: Translator,
    readonly settings: Settings,
    private readonly examples: Example[],
    record: Omit<TrainingRecord, 'stepsPerEpoch'>,
  ) {
    this.record = { ...record, stepsPerEpoch: this.batchesOf(0).length };
  }

  /** Learns the tokenisers and starts from random weights. The engine may be chosen once the sizes are known. */
  static async start(
    engineFor: Engine | ((shape: NetworkShape) => Promise<Engine>),
    data: TrainingData,
    settings: Settings,
  ): Promise<Trainer> {
    const sourceTokenizer = await learnTokenizer(
      data.train.map(({ source }) => source),
      settings.sourceTokenizer,
    );
    const targetTokenizer = await learnTokenizer(
      data.train.map(({ target }) => target),
      settings.targetTokenizer,
    );
    const examples = toExamples({ sourceTokenizer, targetTokenizer }, data.train);
    if (examples.length === 0) throw new InputError(messages.neural.noUsablePairs(MAX_TRAINING_TOKENS));
    const shape = shapeOf({
      settings,
      sourceTokenizer: sourceTokenizer.data,
      targetTokenizer: targetTokenizer.data,
    });
    checkSize(shape, settings.training.batchTokens);

    const engine = typeof engineFor === 'function' ? await engineFor(shape) : engineFor;
    const network = engine.createNetwork(shape, initialWeights(shape, settings.training.seed));
    const { name, generated, generator, credit, train } = data;
    return new Trainer(new Translator(network, sourceTokenizer, targetTokenizer), settings, examples, {
      corpus: {
        name,
        generated,
        generator,
        credit,
        pairs: examples.length,
        skipped: train.length - examples.length,
        checksum: checksumOf(train),
      },
      backend: engine.choice.name,
      steps: 0,
      seconds: 0,
      validations: [],
    });
  }

  /** Goes on from a checkpoint exactly as the unbroken run would. */
  static async resume(engine: Engine, data: TrainingData, checkpoint: ModelData): Promise<Trainer> {
    if (!checkpoint.moments) throw new InputError(messages.neural.notACheckpoint);
    if (checkpoint.record.corpus.checksum !== checksumOf(data.train))
      throw new InputError(messages.neural.otherData);
    checkSize(shapeOf(checkpoint), checkpoint.settings.training.batchTokens);
    const translator = await Translator.open(engine, checkpoint);
    translator.network.writeMoments(checkpoint.moments);
    return new Trainer(
      translator,
      checkpoint.settings,
      toExamples(translator, data.train),
      structuredClone(checkpoint.record),
    );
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
  examine<Result>(job: (translator: Translator) => Promise<Result>): Promise<Result> {
    return job(this.translator).catch((error: Error) => {
      throw error instanceof NoCandidates
        ? new Diverged(this.record.steps, this.settings.training.learningRate)
        : error;
    });
  }

  /** Evaluates on held-out pairs, and adds the result to the record. */
  async validate(pairs: readonly Pair[]): Promise<Evaluation & { validation: Validation }> {
    const evaluation = await this.examine((translator) => evaluate(translator, pairs));
    const { loss, tokens } = this.sinceValidation;
    this.sinceValidation = { loss: 0, tokens: 0 };
    const validation = {
      step: this.record.steps,
      trainingLoss: tokens ? loss / tokens : undefined,
      loss: evaluation.loss,
      bleu: evaluation.bleu,
      correct: evaluation.correct,
      sentences: pairs.length,
    };
    this.record.validations.push(validation);
    return { ...evaluation, validation };
  }

  async model(): Promise<ModelData> {
    const { network, sourceTokenizer, targetTokenizer } = this.translator;
    return {
      settings: this.settings,
      sourceTokenizer: sourceTokenizer.data,
      targetTokenizer: targetTokenizer.data,
      record: structuredClone(this.record),
      weights: await network.readWeights(),
    };
  }

  async checkpoint(): Promise<ModelData> {
    const [model, moments] = await Promise.all([this.model(), this.translator.network.readMoments()]);
    // A checkpoint replaces the last one, so it must be worth going back to.
    if (!model.weights.every(Number.isFinite))
      throw new Diverged(model.record.steps, model.settings.training.learningRate);
    return { ...model, moments };
  }

  private async step(): Promise<StepReport> {
    const { training } = this.settings;
    const { network } = this.translator;
    const step = this.record.steps++;
    const { stepsPerEpoch } = this.record;
    const examples = this.batchesOf(Math.floor(step / stepsPerEpoch))[step % stepsPerEpoch];
    const seed = deriveSeed(training.seed, step);
    const batch = dropWords(makeBatch(examples), training.wordDropout, seed);
    const rate = learningRateAt(training, step, this.totalSteps);
    const [losses, norm] = await Promise.all([
      network.backpropagate(batch, { ...training, seed }),
      network.update(adamAt(step, rate, training.clipNorm, training.weightDecay)),
    ]);
    const loss = sum(losses);
    if (!Number.isFinite(loss + norm)) throw new Diverged(step + 1, training.learningRate);
    this.sinceValidation.loss += loss;
    this.sinceValidation.tokens += losses.length;
    return { loss: loss / losses.length, tokens: losses.length };
  }

  private batchesOf(index: number): Example[][] {
    if (this.epoch.index !== index)
      this.epoch = { index, batches: epochBatches(this.examples, this.settings.training, index) };
    return this.epoch.batches;
  }
}
