/** A tokeniser's settings and saved form. Light enough for the main thread. */
import { z } from '../base/zod';
import { scripts, type Script } from './script';
import { SPECIAL_LABELS } from './special-tokens';

export const tokenizerKinds = ['characters', 'words', 'bpe'] as const;

export const tokenizerSettingsSchema = z.object({
  kind: z.enum(tokenizerKinds),
  /** An upper bound, special tokens included. */
  vocabularySize: z
    .number()
    .int()
    .min(SPECIAL_LABELS.length + 1),
  /** With BPE: numbers and uncommon names are spelt character by character, so that a model can learn to copy them. */
  spellsNames: z.boolean().optional(),
});
export type TokenizerSettings = z.infer<typeof tokenizerSettingsSchema>;

const spellingSchema = z.object({
  /** The variants of letters and digits that are not normalised away, lower-cased. */
  kept: z.string(),
  /** The usual form of a mark, by its place as `spelling.ts` names it. */
  marks: z.record(z.string(), z.string()),
});
export type Spelling = z.infer<typeof spellingSchema>;

/** How the training text was written, which its lower-cased words no longer show. */
const styleSchema = z.object({
  /** Whether sentences begin with a capital. */
  capitalizes: z.boolean(),
  /** Words that keep a capital inside a sentence: I, Tom, TV. */
  casedWords: z.array(z.string()),
  /** Marks written with no space before them, and with none after them. */
  tightBefore: z.array(z.string()),
  tightAfter: z.array(z.string()),
  /** Version 1 has none: it reads and writes NFKC, with full-width marks for Chinese. */
  spelling: spellingSchema.optional(),
});
export type Style = z.infer<typeof styleSchema>;

/** The words of the training text, joined by spaces, under the number of times that each occurred. */
const storedWordsSchema = z.record(z.string().regex(/^\d+$/), z.string());
export type StoredWords = z.infer<typeof storedWordsSchema>;

export const tokenizerDataSchema = z.object({
  version: z.literal([1, 2, 3]),
  kind: z.enum(tokenizerKinds),
  script: z.enum(scripts),
  /** In order of id, after the special tokens. A BPE piece that continues a word begins with `##`. */
  pieces: z.array(z.string().min(1)),
  /** BPE's merges in the order learned, each as `left right`. */
  merges: z.array(z.string().regex(/^\S+ \S+$/)),
  style: styleSchema,
  /** From version 3, for a source and for any tokeniser that spells names. */
  words: storedWordsSchema.optional(),
  /** The counts of rare words that further training met more often. They never change how a word is cut. */
  laterWords: storedWordsSchema.optional(),
  spellsNames: z.boolean().optional(),
});
export type TokenizerData = z.infer<typeof tokenizerDataSchema>;

/** A published model's pieces in order of id, after the special tokens. */
export const vocabularySchema = z.array(z.string().min(1));
export type Vocabulary = z.infer<typeof vocabularySchema>;

/** How a published model cuts its text. */
export const unigramSchema = z.object({
  pieces: z.array(z.string()),
  /** The log probability of each piece. */
  scores: z.array(z.number()),
  /** SentencePiece's table of replacements, in base 64. */
  charsmap: z.base64(),
  /** Texts such as `</s>`, which are one token wherever they stand. */
  reserved: z.array(z.string().min(1)).min(1),
  /** Whose way of cutting to follow. They differ on odd text. */
  library: z.enum(['sentencepiece', 'tokenizers']),
});
export type Unigram = z.infer<typeof unigramSchema>;

export interface Token {
  id: number;
  /** The piece as a student should see it, with no marker. For an unknown token, what was typed. */
  text: string;
  /** The index of the word that this piece belongs to. To the `characters` kind, each character is a word. */
  word: number;
  unknown: boolean;
  /** How often training met this piece's word, if that was seldom and the tokeniser knows. */
  seen?: number;
  /** It names the target language, and is no part of the sentence. */
  prompt?: true;
}

/** What a translator asks of a tokeniser, ours or a published model's. */
export interface AnyTokenizer {
  readonly size: number;
  readonly script: Script;
  /** No END is added. */
  encode(text: string): Token[];
  /** Readable text, with case, spacing and spelling restored. Special tokens are skipped. */
  decode(ids: readonly number[]): string;
  /** Labels and word indices for generated ids. */
  tokens(ids: readonly number[]): Token[];
  label(id: number): string;
  /** Whether the piece attaches inside the previous word. For a Han piece only `tokens` can tell, from context. */
  continuesWord(id: number): boolean;
}
