/** A trained Hiero system: its plain data, and the class that translates and tags with it. */
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { LanguageModel } from '../language-model/language-model';
import type { NgramCounts } from '../language-model/ngram-counts';
import { openLanguage, type Language, type LanguageData, type ReadSentence } from '../parallel-text';
import { Decoder, type Decoded } from './decoder';
import { targetWords, type Derivation } from './derivation';
import { bodyLength, endingOf, type EndingRule } from './endings';
import { featureVector } from './features';
import { Grammar, type GrammarData } from './grammar';
import { replay, tagRows, type TagRow } from './tags';

export interface HieroData {
  source: LanguageData;
  target: LanguageData;
  grammar: GrammarData;
  endings: EndingRule[];
  ngrams: NgramCounts;
  /** Of the language model. */
  order: number;
  beam: number;
  /** In the order of FEATURE_NAMES. */
  weights: number[];
  /** The pairs that rules came from, the different rules that they gave, and dev BLEU in each round of tuning. */
  training: { pairs: number; extracted: number; tuning: number[] };
}

export interface HieroTranslation {
  text: string;
  /** Without the final punctuation. Null if the sentence has nothing else. */
  derivation: Derivation | null;
  /** The target's final punctuation. */
  ending: string[];
  features: number[];
  score: number;
}

export interface TaggedSentence {
  /** Lower-cased: those that a `Tokenizer` cuts before subwords, final punctuation included. */
  words: string[];
  /** [sequences × words] */
  rows: TagRow[];
  /** Whether a rule with a gap emitted one of them. An X in the first may only stand for glued chunks. */
  showsGap: boolean;
}

export class Hiero {
  private readonly decoder: Decoder;

  constructor(
    readonly data: HieroData,
    readonly source: Language,
    readonly target: Language,
    readonly grammar = new Grammar(data.grammar),
    private readonly model = new LanguageModel(data.ngrams, data.order),
  ) {
    const { weights, beam } = data;
    this.decoder = new Decoder({ grammar, model, targetWords: data.target.words, weights, beam });
  }

  withWeights(weights: readonly number[]): Hiero {
    return new Hiero(
      { ...this.data, weights: [...weights] },
      this.source,
      this.target,
      this.grammar,
      this.model,
    );
  }

  translate(text: string): string {
    return this.nBest(text, 1)[0].text;
  }

  /** From one to `count` translations with different words, best first. */
  nBest(text: string, count: number): HieroTranslation[] {
    const sentence = this.source.read(text);
    if (sentence.words.length > MAX_SENTENCE_WORDS)
      throw new InputError(messages.rules.tooLong(MAX_SENTENCE_WORDS));
    const endings = this.endingsFor(sentence.words);
    const decoded = this.decode(sentence, endings, count);
    if (decoded.length === 0) {
      const ending = sentence.typed;
      return [
        { text: this.target.write(ending), derivation: null, ending, features: featureVector({}), score: 0 },
      ];
    }
    return decoded.map((found) => {
      const ending = endings[found.ending].words;
      return { ...found, ending, text: this.target.write([...targetWords(found.derivation), ...ending]) };
    });
  }

  /** It refuses nothing: a sentence too long to translate gets no sequences, which a fused model reads as masked. */
  tag(text: string): TaggedSentence {
    const sentence = this.source.read(text);
    const { words } = sentence;
    const best = words.length > MAX_SENTENCE_WORDS ? [] : this.decode(sentence, this.endingsFor(words), 1);
    const derivation = best.at(0)?.derivation ?? null;
    const showsGap = replay(derivation, words.length).some(
      ({ rule, tags }) => tags && rule.children.length > 0,
    );
    return { words, rows: tagRows(derivation, words.length), showsGap };
  }

  /** Final punctuation that training never saw passes through. */
  private endingsFor(words: readonly string[]): { words: string[]; logProbability: number }[] {
    const source = endingOf(words);
    const known = this.data.endings.filter((ending) => ending.source === source);
    return (known.length > 0 ? known : [{ target: source, logProbability: 0 }]).map(
      ({ target, logProbability }) => ({
        words: target ? target.split(' ') : [],
        logProbability,
      }),
    );
  }

  private decode(
    { words, typed, ids }: ReadSentence,
    endings: ReturnType<Hiero['endingsFor']>,
    count: number,
  ): Decoded[] {
    const length = bodyLength(words);
    if (length === 0) return [];
    const modelId = (word: string): number =>
      this.target.idOf(word) < 0 ? this.model.end + 1 : this.target.idOf(word);
    const numbered = endings.map(({ words, logProbability }) => ({
      target: words.map(modelId),
      logProbability,
    }));
    return this.decoder.decode({ ids: ids.subarray(0, length), words: typed, endings: numbered }, count);
  }
}

export async function openHiero(data: HieroData): Promise<Hiero> {
  return new Hiero(data, await openLanguage(data.source), await openLanguage(data.target));
}
