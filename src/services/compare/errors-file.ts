/** A finished error analysis, as the library keeps it. The page reads it with no worker, so it holds its scores. */
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { backgroundSchema } from '../../neural/experiments/fairness';
import { causes } from './error-kinds';

const FORMAT = 'attention-lab-errors';
const VERSION = 1;

export const sentenceSchema = z.object({
  /** In the whole test set, from 1. */
  line: z.int(),
  source: z.string(),
  output: z.string(),
  reference: z.string(),
  /** Of the source, in words and punctuation marks. */
  length: z.int(),
  /** `seen` is how often training met the word, if the model has counts. */
  rare: z.array(z.object({ text: z.string(), seen: z.int().optional() })),
  chrf: z.number(),
  bleu: z.number(),
  cause: z.enum(causes),
  choices: z.array(z.object({ step: z.int(), token: z.int() })),
});

/** How a sentence came to be translated. */
export const settingSchema = z.object({
  testSet: z.string(),
  width: z.int(),
  /** The language that a published model was asked for. */
  to: z.string().optional(),
  countsWords: z.boolean(),
});

const analysisSchema = z.object({
  model: z.object({ id: z.string(), name: z.string() }),
  setting: settingSchema,
  background: backgroundSchema,
  /** How many sentences the whole test set has. */
  size: z.int(),
  /** Of all the sentences together. */
  chrf: z.object({ score: z.number(), signature: z.string() }),
  bleu: z.object({ score: z.number(), signature: z.string() }),
  sentences: z.array(sentenceSchema).min(1),
});
export type Analysis = z.infer<typeof analysisSchema>;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

export function writeErrorsFile(analysis: Analysis): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...analysisSchema.parse(analysis) });
}

/** `name` is the report's, for error messages. */
export function readErrorsFile(text: string, name: string): Analysis {
  try {
    const content = JSON.parse(text);
    const { version } = headerSchema.parse(content);
    if (version > VERSION) throw new InputError(messages.neural.file.newer(name, String(version), VERSION));
    return analysisSchema.parse(content);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(messages.compare.reports.damaged(name));
  }
}
