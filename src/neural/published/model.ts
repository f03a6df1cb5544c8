/** A published model as plain data, and its part of the model file. Free of TensorFlow.js. */
import type { Safetensors } from '../../base/safetensors';
import { z } from '../../base/zod';
import type { Script } from '../../text/script';
import { SPECIAL_LABELS } from '../../text/special-tokens';
import { unigramSchema, vocabularySchema } from '../../text/tokenizer-data';
import { publishedSchema, type NetworkShape, type Published } from '../settings';
import { surveySchema } from '../transformer/heads';

const cardSchema = z.object({
  /** Of its repository or folder. */
  name: z.string(),
  architecture: z.enum(['marian', 't5']),
  licence: z.string().optional(),
  /** A language code, such as `zh`. */
  source: z.string().optional(),
  /** The languages that it writes, the usual one first, each with what must stand before the source. */
  targets: z.array(z.object({ code: z.string(), prefix: z.string() })),
  /** What its heads do. Only some source languages have sentences to measure that on. */
  heads: surveySchema.optional(),
});
export type Card = z.infer<typeof cardSchema>;

export const publishedDescriptionSchema = z.object({
  card: cardSchema,
  architecture: publishedSchema,
  /** The source's, and then the target's if that differs. */
  vocabularies: z.array(vocabularySchema).min(1).max(2),
  unigrams: z.array(unigramSchema).min(1).max(2),
});
export type PublishedDescription = z.infer<typeof publishedDescriptionSchema>;

export interface PublishedModel {
  published: PublishedDescription;
  /** Each parameter by name, as floats or as bytes with their scales. */
  tensors: Safetensors['tensors'];
}

export function publishedShape({
  architecture,
  vocabularies,
}: PublishedDescription): NetworkShape<Published> {
  return {
    ...architecture,
    sourceVocabulary: SPECIAL_LABELS.length + vocabularies[0].length,
    targetVocabulary: SPECIAL_LABELS.length + vocabularies.at(-1)!.length,
  };
}

/** Marian writes `zho`, `cmn_Hans` and names of groups, of which the last give nothing. */
function localeOf(code = ''): Intl.Locale | undefined {
  const tag = /^[a-z]{2,3}(_[A-Z][a-z]{3})?(?![a-z])/.exec(code)?.[0];
  return tag ? new Intl.Locale(tag.replace('_', '-')).maximize() : undefined;
}

/** The shortest code of a language: `de` for `deu`. */
export const languageOf = (code?: string): string | undefined => localeOf(code)?.language;

export function scriptOf(code?: string): Script {
  const script = localeOf(code)?.script;
  if (script === undefined) return 'none';
  if (script === 'Latn') return 'latin';
  if (/^Han[st]$/.test(script)) return 'han';
  return ['Jpan', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt'].includes(script) ? 'unspaced' : 'other';
}

/** The target with this code, or else the first of this language. */
export function findTarget(
  { targets }: Pick<Card, 'targets'>,
  code: string,
): Card['targets'][number] | undefined {
  const language = languageOf(code);
  return (
    targets.find((target) => target.code === code) ??
    targets.find((target) => language && languageOf(target.code) === language && !code.includes('_'))
  );
}
