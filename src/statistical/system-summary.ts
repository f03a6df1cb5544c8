/** What can be known of a statistical system without its tables or its decoder, so that a page may import it. */
import { z } from '../base/zod';

export const systemKinds = ['word', 'hiero'] as const;
export type SystemKind = (typeof systemKinds)[number];

const systemRecordSchema = z.object({
  corpus: z.object({
    name: z.string(),
    generated: z.boolean(),
    /** Which of the app's generated corpora it is. */
    generator: z.string().optional(),
    credit: z.string().optional(),
    /** Those that it learned from: very long pairs are left out. */
    pairs: z.int().nonnegative(),
    /** Of the training text, as in a neural model's record. */
    checksum: z.int().nonnegative(),
  }),
  /** On the sentences that the weights were tuned on, which flatters it. An untuned system has none. */
  devBleu: z.number().min(0).optional(),
  /** A pair to open the system on. */
  example: z.object({ source: z.string(), target: z.string() }).optional(),
});
export type SystemRecord = z.infer<typeof systemRecordSchema>;

export const systemSummarySchema = z.object({ kind: z.enum(systemKinds), record: systemRecordSchema });
export type SystemSummary = z.infer<typeof systemSummarySchema>;
