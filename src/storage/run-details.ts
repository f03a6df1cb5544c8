import { z } from '../base/zod';

/** The `details` of a run. Its files are the checkpoint, the figures, and the weights of earlier steps. */
export const runDetailsSchema = z.object({
  version: z.literal([1, 2]),
  step: z.int(),
  totalSteps: z.int(),
  /** Whether it was training, not paused, when it was saved. */
  running: z.boolean(),
  /** A `CorpusSource` without its files. */
  corpus: z.looseObject({ kind: z.enum(['generated', 'files']), name: z.string() }),
  /** Since version 2: the steps whose weights it has, each in a file of its own. */
  snapshots: z.array(z.object({ step: z.int().nonnegative(), seconds: z.number() })).default([]),
});
