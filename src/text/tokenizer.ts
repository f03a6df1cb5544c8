/** Typed text to ids, and ids back to readable text. */
import { sum } from '../base/arrays';
import { createBpeCutter, isContinuation, spell, withoutMarker } from './bpe';
import { CasingLearner, createCaseRestorer } from './casing';
import { addCount, commonest, type Counts } from './counts';
import { countLetters, learnBpe } from './learn-bpe';
import { isNumber, Lexicon, storeWords } from './lexicon';
import { normalizeKeeping } from './normalize';
import { dominantScript, isHan, type Script } from './script';
import { restoreSpaces, SpacingLearner } from './spacing';
import { SPECIAL_LABELS, UNK } from './special-tokens';
import { learnSpelling, writeWords } from './spelling';
import type { AnyTokenizer, Token, TokenizerData, TokenizerSettings } from './tokenizer-data';
import { type HanCutter, loadHanCutter, scanWords, type WrittenWord } from './words';

const FIRST_PIECE = SPECIAL_LABELS.length;
/** In a text of this many words, a piece seen once is left out, so that training meets the unknown token. */
const LARGE_TEXT = 10_000;
const CACHED_WORDS = 100_000;

export class Tokenizer implements AnyTokenizer {
  readonly size: number;
  readonly script: Script;
  private readonly ids: Map<string, number>;
  private readonly cutWord: (word: string) => string[];
  private readonly restoreCase: (words: readonly WrittenWord[]) => WrittenWord[];
  private readonly kept?: string;
  private readonly lexicon?: Lexicon;
  private readonly cache = new Map<string, string[]>();

  constructor(
    readonly data: TokenizerData,
    private readonly cutHan: HanCutter,
  ) {
    this.size = FIRST_PIECE + data.pieces.length;
    this.script = data.script;
    this.ids = new Map(data.pieces.map((piece, index) => [piece, FIRST_PIECE + index]));
    this.cutWord =
      data.kind === 'bpe' ? createBpeCutter(data.merges, (piece) => this.ids.has(piece)) : (word) => [word];
    this.kept = data.style.spelling?.kept;
    this.lexicon = data.words && new Lexicon(data.words, data.script, data.laterWords);
    this.restoreCase = createCaseRestorer(data.style);
  }

  encode(text: string): Token[] {
    const tokens: Token[] = [];
    this.wordsOf(text).forEach((typed, word) => {
      const pieces = this.piecesOf(typed);
      // Digits are copied one by one, so it does not matter how rare a number is.
      const seen = this.data.spellsNames && isNumber(typed) ? undefined : this.lexicon?.rareCount(typed);
      for (const piece of pieces) {
        const id = this.ids.get(piece) ?? UNK;
        const unknown = id === UNK;
        const label = unknown ? showSpace(pieces.length === 1 ? typed : piece) : this.label(id);
        tokens.push({ id, text: label, word, unknown, ...(seen !== undefined && { seen }) });
      }
    });
    return tokens;
  }

  decode(ids: readonly number[]): string {
    const pieces = ids.filter((id) => id >= FIRST_PIECE).map((id) => this.data.pieces[id - FIRST_PIECE]);
    const spaced =
      this.data.kind === 'characters'
        ? scanWords(pieces.join(''), this.cutHan, this.kept)
        : restoreSpaces(joinPieces(pieces), this.data.style);
    return writeWords(this.restoreCase(spaced), this.data.script, this.data.style);
  }

  tokens(ids: readonly number[]): Token[] {
    const labels = ids.map((id) => this.label(id));
    const insideHanWord = this.data.kind === 'bpe' ? hanContinuations(labels, this.cutHan) : [];
    let word = -1;
    return ids.map((id, index) => {
      if (index === 0 || !(this.continuesWord(id) || insideHanWord[index])) word++;
      return { id, text: labels[index], word, unknown: id === UNK };
    });
  }

  label(id: number): string {
    return SPECIAL_LABELS[id] ?? showSpace(withoutMarker(this.data.pieces[id - FIRST_PIECE]));
  }

  continuesWord(id: number): boolean {
    return id >= FIRST_PIECE && isContinuation(this.data.pieces[id - FIRST_PIECE]);
  }

  /** The same tokeniser, which also knows how often further training meets each word. */
  afterReading(sentences: readonly string[]): Tokenizer {
    if (!this.lexicon) return this;
    const counts: Counts = new Map();
    for (const sentence of sentences)
      for (const word of this.wordsOf(sentence)) addCount(counts, word.toLowerCase());
    return new Tokenizer({ ...this.data, laterWords: this.lexicon.afterReading(counts) }, this.cutHan);
  }

  private wordsOf(text: string): string[] {
    return this.data.kind === 'characters'
      ? [...normalizeKeeping(text, this.kept)]
      : scanWords(text, this.cutHan, this.kept).map((word) => word.text);
  }

  private piecesOf(typed: string): string[] {
    let pieces = this.cache.get(typed);
    if (pieces) return pieces;
    const word = typed.toLowerCase();
    pieces = this.data.spellsNames && this.lexicon?.isNameOrNumber(typed) ? spell(typed) : this.cutWord(word);
    // A Han character means something alone. The known letters of a word that cannot be spelled do not.
    if (!isHan(word) && !pieces.every((piece) => this.ids.has(piece))) pieces = [word];
    if (this.cache.size < CACHED_WORDS) this.cache.set(typed, pieces);
    return pieces;
  }
}

function showSpace(piece: string): string {
  return piece === ' ' ? '␣' : piece;
}

function joinPieces(pieces: readonly string[]): string[] {
  const words: string[] = [];
  for (const piece of pieces)
    words.push((isContinuation(piece) ? (words.pop() ?? '') : '') + withoutMarker(piece));
  return words;
}

/** Han pieces carry no marker, so their words are found by segmenting again. */
function hanContinuations(labels: readonly string[], cutHan: HanCutter): boolean[] {
  const hanOnly = labels.map((label) => (isHan(label) ? label : ' '));
  const starts = new Set<number>();
  let offset = 0;
  for (const word of cutHan(hanOnly.join(''))) {
    starts.add(offset);
    offset += word.length;
  }
  offset = 0;
  return hanOnly.map((label) => {
    const continues = label !== ' ' && !starts.has(offset);
    offset += label.length;
    return continues;
  });
}

function hanCutterFor(kind: TokenizerData['kind'], script: Script): Promise<HanCutter> {
  return loadHanCutter(script === 'han' && kind !== 'characters');
}

export async function loadTokenizer(data: TokenizerData): Promise<Tokenizer> {
  return new Tokenizer(data, await hanCutterFor(data.kind, data.script));
}

/** `counts` are of lower-cased words, or of characters for that kind. `onMerge` hears how often each merged pair occurred. */
export function chooseVocabulary(
  counts: Counts,
  { kind, vocabularySize }: TokenizerSettings,
  onMerge?: (count: number) => void,
): Pick<TokenizerData, 'pieces' | 'merges'> {
  const budget = vocabularySize - FIRST_PIECE;
  const minimumCount = sum(counts.values()) >= LARGE_TEXT ? 2 : 1;
  return kind === 'bpe'
    ? learnBpe(counts, budget, minimumCount, onMerge)
    : { pieces: commonest(counts, minimumCount).slice(0, budget), merges: [] };
}

/** The characters of the spelt words come first, and BPE on the other words fills the rest. */
function vocabularyWithNames(
  counts: Counts,
  spelt: Counts,
  settings: TokenizerSettings,
): Pick<TokenizerData, 'pieces' | 'merges'> {
  const letters = commonest(countLetters(spelt)).slice(
    0,
    Math.floor((settings.vocabularySize - FIRST_PIECE) / 2),
  );
  const { pieces, merges } = chooseVocabulary(counts, {
    ...settings,
    vocabularySize: settings.vocabularySize - letters.length,
  });
  return { pieces: [...new Set([...pieces, ...letters])], merges };
}

export async function learnTokenizer(
  sentences: readonly string[],
  settings: TokenizerSettings,
  side: 'source' | 'target' = 'target',
): Promise<Tokenizer> {
  const { kind } = settings;
  const script = dominantScript(sentences.join('\n'));
  const cutHan = await hanCutterFor(kind, script);
  const spelling = learnSpelling(sentences, script, side === 'target');
  const written: Counts = new Map();
  const casing = new CasingLearner();
  const spacing = new SpacingLearner();
  for (const sentence of sentences) {
    const words = scanWords(sentence, cutHan, spelling.kept);
    casing.observe(words);
    spacing.observe(words);
    const units =
      kind === 'characters' ? normalizeKeeping(sentence, spelling.kept) : words.map((word) => word.text);
    for (const unit of units) addCount(written, unit);
  }

  const spellsNames = kind === 'bpe' && settings.spellsNames;
  const words = side === 'source' || spellsNames ? storeWords(written) : undefined;
  const names = spellsNames ? new Lexicon(words!, script) : undefined;
  const counts: Counts = new Map();
  const spelt: Counts = new Map();
  for (const [word, count] of written) {
    if (names?.isNameOrNumber(word)) spelt.set(word, count);
    else addCount(counts, word.toLowerCase(), count);
  }

  const vocabulary = names
    ? vocabularyWithNames(counts, spelt, settings)
    : chooseVocabulary(counts, settings);
  const { capitalizes, casedWords } = casing.result();
  const style = {
    capitalizes,
    casedWords: casedWords.filter((word) => !spelt.has(word)),
    ...spacing.result(),
    spelling,
  };
  return new Tokenizer(
    {
      version: 3,
      kind,
      script,
      ...vocabulary,
      style,
      ...(words && { words }),
      ...(names && { spellsNames }),
    },
    cutHan,
  );
}
