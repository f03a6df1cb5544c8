/** A finished experiment or comparison, as the library keeps it. Like a recording, it holds outputs and no scores. */
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { validationSchema } from '../model';
import { backgroundSchema } from './fairness';
import { mapSchema, packMap, spanSchema, unpackMap } from './recording';
import type { Outputs, System } from './study';

const FORMAT = 'attention-lab-report';
const VERSION = 1;

const lines = z.array(z.string());

const systemSchema = z.object({
  name: z.string(),
  lines,
  spans: lines.optional(),
  statistical: z.boolean().optional(),
  background: backgroundSchema.optional(),
  model: z
    .object({
      parameters: z.int(),
      validations: z.array(validationSchema),
      maps: z.array(mapSchema),
    })
    .optional(),
});

const fileSchema = z
  .object({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    testSet: z.object({
      name: z.string(),
      generator: z.string().optional(),
      sources: lines.optional(),
      references: z.array(z.object({ name: z.string(), lines })).min(1),
      lengths: z.array(z.int()).min(1),
      frequencies: z.array(z.tuple([z.string(), z.int()])).optional(),
      spans: z.array(spanSchema).optional(),
      kept: z.object({ sentences: z.array(z.int()), of: z.int() }).optional(),
    }),
    /** For each seed, the same systems. */
    trials: z.array(z.array(systemSchema).min(2)).min(1),
  })
  .refine(({ testSet: { lengths, references, spans }, trials }) => {
    const systems = trials.flat();
    return (
      trials.every(({ length }) => length === trials[0].length) &&
      [...references, ...systems].every((each) => each.lines.length === lengths.length) &&
      systems.every((system) => system.spans?.length === spans?.length)
    );
  });

export function writeReportFile({ testSet, trials }: Outputs): string {
  const pack = ({ model, ...system }: System): object => ({
    ...system,
    model: model && { ...model, maps: [...model.maps].map(([sentence, map]) => packMap(sentence, map)) },
  });
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    testSet: { ...testSet, frequencies: testSet.frequencies && [...testSet.frequencies] },
    trials: trials.map(({ systems }) => systems.map(pack)),
  });
}

function parse(text: string, name: string): z.infer<typeof fileSchema> {
  let version;
  try {
    const content = JSON.parse(text);
    version = content.version;
    return fileSchema.parse(content);
  } catch {
    throw new InputError(
      version > VERSION
        ? messages.neural.file.newer(name, version, VERSION)
        : messages.compare.reports.damaged(name),
    );
  }
}

/** `name` is the report's, for error messages. */
export function readReportFile(text: string, name: string): Outputs {
  const { testSet, trials } = parse(text, name);
  const unpack = ({ model, ...system }: z.infer<typeof systemSchema>): System => ({
    ...system,
    model: model && { ...model, maps: new Map(model.maps.map((map) => [map.sentence, unpackMap(map)])) },
  });
  return {
    testSet: { ...testSet, frequencies: testSet.frequencies && new Map(testSet.frequencies) },
    trials: trials.map((systems) => ({ systems: systems.map(unpack) })),
  };
}
