/** Text in, text and traces out: tokenisers, a network and a search put together. */
import { chunks, range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { beamSearch, beamSearchAll, type BeamSettings } from '../search/beam';
import { force } from '../search/force';
import type { SamplingSettings } from '../search/narrow';
import { stepsTo } from '../search/paths';
import { sampleAll } from '../search/sample';
import type { Scorer } from '../search/scorer';
import { tokensTo, type SearchTrace } from '../search/trace';
import { END, START } from '../text/special-tokens';
import { loadTokenizer, Tokenizer } from '../text/tokenizer';
import type { AnyTokenizer, Token } from '../text/tokenizer-data';
import { simplifyFor } from '../text/traditional';
import type { Engine } from './engine';
import { shapeOf, type ModelData, type StoredGrammar } from './model';
import {
  FIRST_WRITTEN,
  type Encoding,
  type Network,
  type SearchOutput,
  type StepInput,
  type TrainableNetwork,
} from './network';
import { findTarget, type Card, type PublishedModel } from './published/model';
import { MAX_SOURCE_TOKENS } from './settings';
import type { Tagger } from './tagger';
import { choiceWithin, type HeadChoice, type Shown, type Survey } from './transformer/heads';
import type { Probe } from './transformer/probe';
import {
  defaultStepLimit,
  withEnd,
  type AttentionMap,
  type Piece,
  type SourceToken,
  type Translation,
} from './translation';

/** Bulk translation keeps about this many hypotheses in a batch. A published model's each take far more memory. */
const HYPOTHESES_PER_BATCH = { own: 128, published: 32 };
export const NEVER_WRITTEN = range(FIRST_WRITTEN);

export const idsOf = (tokens: Token[]): number[] => tokens.map(({ id }) => id);

/** Undefined for the tokens of a model without fusion. */
export const tagsOf = (tokens: SourceToken[]): number[] | undefined =>
  tokens[0].tags === undefined ? undefined : tokens.map(({ tags }) => tags!);

/** The statistical code is loaded only for a model that needs it. */
export async function loadTagger(grammar: StoredGrammar): Promise<Tagger> {
  return (await import('./tagger')).openTagger(grammar);
}

export function startOf(encoding: Encoding, sentence = 0): StepInput {
  return { sentence, token: START, carry: encoding.starts[sentence] };
}

/** The decoder as a search sees it. A step's detail is its attention weights. */
export function scorerOf(encoding: Encoding): Scorer<StepInput, Float32Array> {
  const onward = ({ sentence }: StepInput, { carry, weights }: Omit<SearchOutput, 'candidates'>) => ({
    detail: weights,
    follow: (token: number): StepInput => ({ sentence, token, carry }),
  });
  return {
    end: END,
    expand: async (inputs) =>
      (await encoding.step(inputs)).map((output, row) => ({
        logProbabilities: output.logProbabilities.fill(-Infinity, 0, FIRST_WRITTEN),
        ...onward(inputs[row], output),
      })),
    expandBest: async (inputs, count) =>
      (await encoding.searchStep(inputs, count)).map((output, row) => ({
        candidates: output.candidates,
        ...onward(inputs[row], output),
      })),
  };
}

export function beamSettings(source: Token[], chosen: Partial<BeamSettings>): BeamSettings {
  const {
    width = 1,
    normalize = true,
    stepLimit = defaultStepLimit(source.length - 1),
    finishCount,
  } = chosen;
  return { width, normalize, stepLimit, finishCount };
}

/** The translator of a model that was trained here. */
export type OwnTranslator = Translator<TrainableNetwork, Tokenizer>;

export class Translator<
  OwnNetwork extends Network = Network,
  OwnTokenizer extends AnyTokenizer = AnyTokenizer,
> {
  constructor(
    readonly network: OwnNetwork,
    readonly sourceTokenizer: OwnTokenizer,
    readonly targetTokenizer: OwnTokenizer,
    /** A fused model has one. */
    readonly tagger?: Tagger,
    readonly probe: Probe = {},
    /** The languages that a published model writes, the chosen one first. */
    readonly targets: Card['targets'] = [],
  ) {}

  static async open(engine: Engine, model: ModelData): Promise<OwnTranslator>;
  static async open(engine: Engine, model: ModelData | PublishedModel): Promise<Translator>;
  static async open(engine: Engine, model: ModelData | PublishedModel): Promise<Translator> {
    if ('published' in model) {
      const { network, source, target } = await (
        await import('./published/open')
      ).openPublished(engine, model);
      const { targets, heads } = model.published.card;
      return new Translator(network, source, target, undefined, {}, targets).showing({}, heads);
    }
    const [source, target] = await Promise.all(
      [model.sourceTokenizer, model.targetTokenizer].map(loadTokenizer),
    );
    const tagger = model.grammar && (await loadTagger(model.grammar));
    const network = engine.createNetwork(shapeOf(model), model.weights);
    return new Translator(network, source, target, tagger).showing({}, model.record.heads);
  }

  /** With maps of a Transformer's chosen layer and head. The survey decides the layer where none is chosen. */
  showing(choice: Partial<HeadChoice> = {}, survey?: Survey): Translator<OwnNetwork, OwnTokenizer> {
    const { shape } = this.network;
    return shape.family === 'transformer'
      ? this.probing({ shown: choiceWithin(shape, choice, survey) })
      : this;
  }

  /** Which of a Transformer's attention its maps hold. */
  get shown(): Shown | undefined {
    const { shape } = this.network;
    return shape.family === 'transformer'
      ? { kind: 'cross', ...choiceWithin(shape, this.probe.shown) }
      : undefined;
  }

  /** The same network, with more to watch or change in it. */
  probing(probe: Probe, targets = this.targets): Translator<OwnNetwork, OwnTokenizer> {
    const { network, sourceTokenizer, targetTokenizer, tagger } = this;
    return new Translator(
      network,
      sourceTokenizer,
      targetTokenizer,
      tagger,
      { ...this.probe, ...probe },
      targets,
    );
  }

  /** The same published model, writing another of its languages. */
  into(code: string): Translator<OwnNetwork, OwnTokenizer> {
    const target = findTarget(this, code);
    if (!target)
      throw new InputError(
        messages.checkpoint.noTarget(
          code,
          this.targets.map((each) => each.code),
        ),
      );
    return this.probing({}, [target, ...this.targets.filter((other) => other !== target)]);
  }

  /** What to give the model for a typed sentence: Traditional Chinese becomes Simplified, if that is what it learned. */
  async asRead(typed: string): Promise<string> {
    const tokenizer = this.sourceTokenizer;
    return tokenizer instanceof Tokenizer ? simplifyFor(tokenizer.data.pieces, typed) : typed;
  }

  /** A sentence's tokens with END, or an error that says why it cannot be used. */
  tokenize(side: 'source' | 'target', text: string): SourceToken[] {
    const tokens = this[`${side}Tokenizer`].encode(text);
    if (tokens.length === 0) throw new InputError(messages.neural.emptySentence);
    if (tokens.length > MAX_SOURCE_TOKENS)
      throw new InputError(messages.neural.tooLong(tokens.length, MAX_SOURCE_TOKENS));
    return side === 'source' ? this.toSource(text, tokens) : withEnd(tokens);
  }

  /** Adds END to a text's tokens, and any tags. The target language's prompt goes first, unless one was typed. */
  toSource(text: string, tokens: Token[]): SourceToken[] {
    if (this.tagger) return this.tagger.tagTokens(text, withEnd(tokens));
    const typed = this.targets.find(({ prefix }) => prefix && text.startsWith(prefix.trim()));
    const prefix = (typed ?? this.targets.at(0))?.prefix;
    if (!prefix) return withEnd(tokens);
    const prompt = this.sourceTokenizer.encode(prefix).map((token) => ({ ...token, prompt: true as const }));
    const rest = typed
      ? tokens.slice(prompt.length)
      : tokens.map((token) => ({ ...token, word: token.word + prompt.at(-1)!.word + 1 }));
    return withEnd([...prompt, ...rest]);
  }

  /** Encodes the sources for as long as `work` runs. */
  async withEncoding<Result>(
    sources: SourceToken[][],
    work: (encoding: Encoding) => Promise<Result>,
  ): Promise<Result> {
    const encoding = await this.network.encode(
      sources.map(idsOf),
      this.tagger && sources.map((source) => tagsOf(source)!),
      this.probe,
    );
    return work(encoding).finally(() => encoding.dispose());
  }

  async translate(text: string, settings: Partial<BeamSettings> = {}): Promise<Translation> {
    return this.translateTokens(this.tokenize('source', text), settings);
  }

  async translateTokens(source: SourceToken[], settings: Partial<BeamSettings>): Promise<Translation> {
    const search = await this.withEncoding([source], (encoding) =>
      beamSearch(scorerOf(encoding), startOf(encoding), beamSettings(source, settings)),
    );
    const path = stepsTo(search, search.winner);
    const ids = path.map(({ token }) => token);
    const weights = path.map(({ detail }) => detail!);
    return {
      source,
      target: this.targetTokenizer.tokens(ids),
      weights,
      shown: this.shown,
      text: this.targetTokenizer.decode(ids),
      search,
      pieces: this.piecesOf(search.nodes.slice(1)),
    };
  }

  piecesOf(written: readonly { token: number }[]): Map<number, Piece> {
    const { targetTokenizer: tokenizer } = this;
    return new Map(
      [...new Set(written.map(({ token }) => token))].map((id) => [
        id,
        { text: tokenizer.label(id), continuesWord: tokenizer.continuesWord(id) },
      ]),
    );
  }

  /** The readable text of one hypothesis of a search. */
  textOf(search: SearchTrace, id = search.winner): string {
    return this.targetTokenizer.decode(tokensTo(search, id));
  }

  /** One output a text. A blank text gives an empty one; an overlong one is cut to the limit. */
  translateAll(texts: readonly string[], settings: Partial<BeamSettings> = {}): Promise<string[]> {
    return this.inBatches(texts, settings.width ?? 1, async (sources) =>
      (await this.searchAll(sources, settings)).map((search) => this.textOf(search)),
    );
  }

  /** The same by sampling. `seedOf` is given a text's place in `texts`. */
  sampleAll(
    texts: readonly string[],
    settings: SamplingSettings,
    seedOf: (index: number) => number,
  ): Promise<string[]> {
    return this.inBatches(texts, 1, (sources, indices) =>
      this.withEncoding(sources, async (encoding) => {
        const requests = sources.map((source, sentence) => ({
          start: startOf(encoding, sentence),
          seeds: [seedOf(indices[sentence])],
          stepLimit: defaultStepLimit(source.length - 1),
        }));
        const traces = await sampleAll(scorerOf(encoding), requests, settings);
        return traces.map((trace) => this.targetTokenizer.decode(tokensTo(trace, trace.samples[0])));
      }),
    );
  }

  /** Hands `decode` sources of like length, each of which takes `width` hypotheses. */
  private async inBatches(
    texts: readonly string[],
    width: number,
    decode: (sources: SourceToken[][], indices: number[]) => Promise<string[]>,
  ): Promise<string[]> {
    const outputs = texts.map(() => '');
    const byLength = texts
      .map((text, index) => ({
        index,
        source: this.toSource(text, this.sourceTokenizer.encode(text).slice(0, MAX_SOURCE_TOKENS)),
      }))
      .filter(({ source }) => source.filter(({ prompt }) => !prompt).length > 1)
      .sort((a, b) => a.source.length - b.source.length);
    const hypotheses = HYPOTHESES_PER_BATCH['variant' in this.network.shape ? 'published' : 'own'];
    for (const group of chunks(byLength, Math.ceil(hypotheses / width))) {
      const indices = group.map(({ index }) => index);
      const decoded = await decode(
        group.map(({ source }) => source),
        indices,
      );
      decoded.forEach((output, at) => {
        outputs[indices[at]] = output;
      });
    }
    return outputs;
  }

  /** The attention while the decoder is fed a given translation. */
  async attendTo(text: string, translation: string): Promise<AttentionMap> {
    const source = this.tokenize('source', text);
    const target = this.tokenize('target', translation);
    const steps = await this.withEncoding([source], (encoding) =>
      force(scorerOf(encoding), startOf(encoding), idsOf(target)),
    );
    return { source, target, weights: steps.map(({ detail }) => detail), shown: this.shown };
  }

  searchAll(sources: SourceToken[][], settings: Partial<BeamSettings>): Promise<SearchTrace[]> {
    return this.withEncoding(sources, (encoding) =>
      beamSearchAll(
        scorerOf(encoding),
        sources.map((source, sentence) => ({
          start: startOf(encoding, sentence),
          settings: beamSettings(source, settings),
        })),
      ),
    );
  }
}
