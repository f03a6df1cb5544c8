/** Finished reports, which the library keeps. */
import { useMemo } from 'react';
import { z } from '../../base/zod';
import type { CorpusSource } from '../../corpus/source';
import { backendNames, type BackendChoice } from '../../neural/backends';
import { planSchema } from '../../neural/experiments/plan';
import { saveItem, useItems } from '../../state/library';
import type { Item } from '../../storage/item';

const detailsSchema = z.object({
  version: z.literal(1),
  /** What was ordered, so that the same order finds its report. */
  key: z.string(),
  /** Its file is an error analysis, and not a comparison. */
  errors: z.boolean().optional(),
  experiment: z
    .object({
      plan: planSchema,
      seconds: z.number(),
      backend: z.custom<BackendChoice>((choice) => backendNames.includes(Object(choice).name)),
    })
    .optional(),
});
type Details = z.infer<typeof detailsSchema>;

export type KeptReport = Partial<Details> & Pick<Item, 'id' | 'name'> & { file: File };

/** Holds across reloads, and changes whenever the sentences do. */
export function corpusKey(source: CorpusSource): unknown {
  return source.kind === 'generated' ? source.name : [source.id, source.swapped, source.options];
}

export function keepReport(
  name: string,
  report: Blob,
  details: Omit<Details, 'version'>,
  address?: string,
): Promise<Item> {
  const files = [new File([report], 'report.json')];
  return saveItem({ kind: 'report', name, files, address, details: { version: 1, ...details } });
}

/** Newest first. One whose details cannot be read still opens from the library. */
export function useReports(): KeptReport[] {
  const items = useItems('report');
  return useMemo(
    () =>
      items
        .filter(({ files }) => files.length > 0)
        .map(({ id, name, files, details }) => ({
          id,
          name,
          file: files[0],
          ...detailsSchema.safeParse(details).data,
        })),
    [items],
  );
}
