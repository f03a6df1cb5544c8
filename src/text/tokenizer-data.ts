/** A tokeniser's settings and saved form. Light enough for the main thread. */
import { z } from '../base/zod';
import { scripts } from './script';
import { SPECIAL_LABELS } from './special-tokens';

export const tokenizerKinds = ['characters', 'words', 'bpe'] as const;

export const tokenizerSettingsSchema = z.object({
  kind: z.enum(tokenizerKinds),
  /** An upper bound, special tokens included. */
  vocabularySize: z
    .number()
    .int()
    .min(SPECIAL_LABELS.length + 1),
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

export const tokenizerDataSchema = z.object({
  version: z.literal([1, 2]),
  kind: z.enum(tokenizerKinds),
  script: z.enum(scripts),
  /** In order of id, after the special tokens. A BPE piece that continues a word begins with `##`. */
  pieces: z.array(z.string().min(1)),
  /** BPE's merges in the order learned, each as `left right`. */
  merges: z.array(z.string().regex(/^\S+ \S+$/)),
  style: styleSchema,
});
export type TokenizerData = z.infer<typeof tokenizerDataSchema>;

export interface Token {
  id: number;
  /** The piece as a student should see it, with no marker. For an unknown token, what was typed. */
  text: string;
  /** The index of the word that this piece belongs to. To the `characters` kind, each character is a word. */
  word: number;
  unknown: boolean;
}
