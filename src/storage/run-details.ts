import { z } from '../base/zod';

/** The `details` of a run. Its files are the checkpoint and the figures. */
export const runDetailsSchema = z.object({
  version: z.literal(1),
  step: z.int(),
  totalSteps: z.int(),
  /** Whether it was training, not paused, when it was saved. */
  running: z.boolean(),
  /** A `CorpusSource` without its files. */
  corpus: z.looseObject({ kind: z.enum(['generated', 'files']), name: z.string() }),
});
