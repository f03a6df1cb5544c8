/** Library items as one zip file: `library.json` lists them, and item i's file j is the entry `i/j/name`. */
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { hasFiles, itemKinds, type Item } from './item';

const FORMAT = 'attention-lab-library';
/**
 * Version 2 adds the kind `system`, 3 adds dates, reports, texts, links and lectures, and 4 adds attention files,
 * notes and answers. The lowest that serves is written.
 */
const VERSION = 4;
function versionFor({ kind, savedAt }: ArchivedItem): number {
  if (['attention', 'notes', 'answers'].includes(kind)) return 4;
  return savedAt !== undefined || !hasFiles(kind) ? 3 : kind === 'system' ? 2 : 1;
}
const MANIFEST = 'library.json';
const MAX_MEGABYTES = 1000;

export type ArchivedItem = Omit<Item, 'savedAt' | 'revision'> & { savedAt?: number };

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const itemsSchema = z.array(
  z
    .object({
      id: z.string(),
      kind: z.enum(itemKinds),
      name: z.string(),
      files: z.array(z.string()),
      details: z.unknown().optional(),
      needs: z.string().optional(),
      address: z.string().startsWith('#/').optional(),
      savedAt: z.int().min(0).max(8e15).optional(),
    })
    .refine(({ kind, files }) => files.length > 0 || !hasFiles(kind)),
);

const entryName = (item: number, file: number, name: string): string =>
  `${item}/${file}/${name.replace(/[/\\]/g, '_')}`;

export async function writeArchive(items: ArchivedItem[]): Promise<Blob> {
  const listed = items.map(({ id, kind, name, files, details, needs, address, savedAt }) => ({
    id,
    kind,
    name,
    files: files.map((file) => file.name),
    details,
    needs,
    address,
    savedAt,
  }));
  const version = Math.max(1, ...items.map(versionFor));
  const entries: Unzipped = {
    [MANIFEST]: strToU8(JSON.stringify({ format: FORMAT, version, items: listed })),
  };
  for (const [index, { files }] of items.entries()) {
    for (const [at, file] of files.entries())
      entries[entryName(index, at, file.name)] = new Uint8Array(await file.arrayBuffer());
  }
  // Weights hardly compress.
  return new Blob([zipSync(entries, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

export async function readArchive(archive: File): Promise<ArchivedItem[]> {
  const text = messages.library.archive;
  let unpacked = 0;
  const admit = (bytes: number): boolean => {
    if (bytes > MAX_MEGABYTES * 1e6) throw new InputError(text.tooLarge(archive.name, MAX_MEGABYTES));
    return true;
  };
  admit(archive.size);
  try {
    const entries = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
      filter: ({ originalSize }) => admit((unpacked += originalSize)),
    });
    if (!entries[MANIFEST]) throw new InputError(text.foreign(archive.name));
    const manifest = JSON.parse(strFromU8(entries[MANIFEST]));
    const { version } = headerSchema.parse(manifest);
    if (version > VERSION) throw new InputError(text.newer(archive.name, version, VERSION));
    const fileAt = (item: number, at: number, name: string): File =>
      new File([z.instanceof(Uint8Array<ArrayBuffer>).parse(entries[entryName(item, at, name)])], name);
    return itemsSchema
      .parse(manifest.items)
      .map((item, index) => ({ ...item, files: item.files.map((name, at) => fileAt(index, at, name)) }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(text.damaged(archive.name));
  }
}
