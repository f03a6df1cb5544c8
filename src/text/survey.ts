/** One count of a training text, from which its coverage and all three tokenisers follow. */
import { chunks, sum } from '../base/arrays';
import { traceBpe, type BpeStep } from './bpe-trace';
import { addCount, commonest, type Counts } from './counts';
import { normalizeKeeping } from './normalize';
import { dominantScript, type Script } from './script';
import { keptIn } from './spelling';
import { chooseVocabulary, Tokenizer } from './tokenizer';
import { tokenizerKinds, type Token, type TokenizerSettings } from './tokenizer-data';
import { loadHanCutter, scanWords, type HanCutter } from './words';

const SENTENCES_A_SLICE = 2000;
const CURVE_POINTS = 60;
/** These tokenisers only cut. They never write. */
const NO_STYLE = { capitalizes: false, casedWords: [], tightBefore: [], tightAfter: [] };

export interface Coverage {
  distinctWords: number;
  seenOnce: number;
  /** The share of held-out words that are among so many of the commonest training words. */
  curve: [words: number, share: number][];
  /** The share of held-out words that fall outside the asked number of words, and that training never saw. */
  unknown: number;
  unseen: number;
}

export interface Cutting {
  kinds: {
    kind: TokenizerSettings['kind'];
    tokens: Token[];
    vocabularySize: number;
    /** Both on the held-out sentences. */
    tokensPerSentence: number;
    unknownShare: number;
  }[];
  steps: BpeStep[];
  mergeCount: number;
}

interface Fitted {
  vocabularySize: number;
  mergeCounts: number[];
  kinds: (Omit<Cutting['kinds'][number], 'tokens'> & { tokenizer: Tokenizer })[];
}

export class Survey {
  private readonly words: Counts = new Map();
  private readonly characters: Counts = new Map();
  private fitted?: Fitted;

  private constructor(
    private readonly heldOut: readonly string[],
    private readonly script: Script,
    private readonly cutHan: HanCutter,
    private readonly kept: string,
  ) {}

  /** `pause` is awaited between slices, with the share that is done. */
  static async of(
    train: readonly string[],
    heldOut: readonly string[],
    pause?: (done: number) => Promise<void>,
    side: 'source' | 'target' = 'target',
  ): Promise<Survey> {
    const text = train.join('\n');
    const script = dominantScript(text);
    const kept = side === 'target' ? keptIn(text, script) : '';
    const survey = new Survey(heldOut, script, await loadHanCutter(script === 'han'), kept);
    const written: Counts = new Map();
    const slices = chunks(train, SENTENCES_A_SLICE);
    for (const [index, slice] of slices.entries()) {
      for (const sentence of slice) {
        for (const word of survey.wordsOf(sentence)) addCount(survey.words, word);
        for (const character of normalizeKeeping(sentence, kept)) addCount(written, character);
      }
      await pause?.((index + 1) / slices.length);
    }
    for (const [character, count] of written) addCount(survey.characters, character.toLowerCase(), count);
    return survey;
  }

  coverage(vocabularySize: number): Coverage {
    const ranks = new Map(commonest(this.words).map((word, rank) => [word, rank]));
    const heldOut = this.heldOut.flatMap((sentence) =>
      this.wordsOf(sentence).map((word) => ranks.get(word) ?? Infinity),
    );
    const covered = (words: number): number =>
      heldOut.filter((rank) => rank < words).length / Math.max(1, heldOut.length);
    // Spaced by ratio, since the curve bends early.
    const sizes = Array.from({ length: CURVE_POINTS + 1 }, (_, point) =>
      Math.round(ranks.size ** (point / CURVE_POINTS)),
    );
    return {
      distinctWords: ranks.size,
      seenOnce: [...this.words.values()].filter((count) => count === 1).length,
      curve: [...new Set([0, ...sizes])].map((words) => [words, covered(words)]),
      unknown: 1 - covered(vocabularySize),
      unseen: 1 - covered(ranks.size),
    };
  }

  cut(sentence: string, vocabularySize: number): Cutting {
    if (this.fitted?.vocabularySize !== vocabularySize) this.fitted = this.fit(vocabularySize);
    const { kinds, mergeCounts } = this.fitted;
    const { merges } = kinds.find(({ kind }) => kind === 'bpe')!.tokenizer.data;
    return {
      kinds: kinds.map(({ tokenizer, ...figures }) => ({ ...figures, tokens: tokenizer.encode(sentence) })),
      steps: traceBpe(this.wordsOf(sentence), merges, mergeCounts),
      mergeCount: merges.length,
    };
  }

  private fit(vocabularySize: number): Fitted {
    const mergeCounts: number[] = [];
    const kinds = tokenizerKinds.map((kind) => {
      const counts = kind === 'characters' ? this.characters : this.words;
      const vocabulary = chooseVocabulary(counts, { kind, vocabularySize }, (count) =>
        mergeCounts.push(count),
      );
      const tokenizer = new Tokenizer(
        {
          version: 2,
          kind,
          script: this.script,
          ...vocabulary,
          style: { ...NO_STYLE, spelling: { kept: this.kept, marks: {} } },
        },
        this.cutHan,
      );
      const tokens = this.heldOut.flatMap((sentence) => tokenizer.encode(sentence));
      return {
        kind,
        tokenizer,
        vocabularySize: tokenizer.size,
        tokensPerSentence: tokens.length / this.heldOut.length,
        unknownShare: sum(tokens.map(({ unknown }) => Number(unknown))) / Math.max(1, tokens.length),
      };
    });
    return { vocabularySize, mergeCounts, kinds };
  }

  private wordsOf(sentence: string): string[] {
    return scanWords(sentence, this.cutHan, this.kept).map(({ text }) => text.toLowerCase());
  }
}
