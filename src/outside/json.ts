/** Reads the attention file of docs/reference.md. */
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import { messages } from '../messages';
import { headKinds } from '../neural/transformer/heads';
import { FIGURE_FORMAT, readFigure } from './figure';
import { eachSentence, tensorOf, within, type RawFile, type RawSentence } from './raw';

const FORMAT = 'attention-lab-attention';
const VERSION = 1;

const tokens = z.array(z.string()).nullish();
const sentenceSchema = z.object({
  source: tokens,
  target: tokens,
  weights: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]),
  note: z.string().optional(),
});
const fileSchema = z.object({
  version: z.int().min(1).default(VERSION),
  name: z.string().optional(),
  sentences: z.array(z.unknown()).optional(),
});

function fieldsOf<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const text = messages.outside.faults;
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [field = 'weights'] = parsed.error.issues[0].path;
  throw new InputError(text.fields[field as keyof typeof text.fields]);
}

function readSentence(data: unknown): RawSentence {
  const { source, target, weights, note } = fieldsOf(sentenceSchema, data);
  const byKind = Object.entries(Array.isArray(weights) ? {} : weights).map(([key, nested]) => {
    const kind = headKinds.find((each) => each === key);
    if (!kind) throw new InputError(messages.outside.faults.unknownKind(key));
    return [kind, within(messages.heads.kindNames[kind], () => tensorOf(nested))];
  });
  return {
    ...{ source: source ?? undefined, target: target ?? undefined, note },
    weights: Array.isArray(weights) ? { any: tensorOf(weights) } : Object.fromEntries(byKind),
  };
}

function parse(json: string): object {
  const text = messages.outside.faults;
  try {
    return JSON.parse(json);
  } catch {
    // Python writes these, and JSON has no such numbers.
    throw new InputError(/[[,]\s*-?(NaN|Infinity)\s*[,\]]/.test(json) ? text.notFinite : text.notJson);
  }
}

export function readJson(json: string): RawFile {
  const text = messages.outside.faults;
  const data = parse(json);
  // A bare array of numbers is like a NumPy array, and a bare list of sentences needs no wrapping.
  if (Array.isArray(data))
    return { sentences: eachSentence(Array.isArray(data[0]) ? [{ weights: data }] : data, readSentence) };
  const format = 'format' in data ? data.format : FORMAT;
  if (format !== FORMAT && format !== FIGURE_FORMAT) throw new InputError(text.foreign);
  const { version, name, sentences = [data] } = fieldsOf(fileSchema, data);
  if (version > VERSION) throw new InputError(text.newer(version, VERSION));
  return format === FORMAT ? { name, sentences: eachSentence(sentences, readSentence) } : readFigure(data);
}
