/** A lecturer's folder of corpora as files of the site, for `--corpora` and for the build. */
import { stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import { checkFiles } from '../corpus/limits';
import { BUNDLE_FOLDER, BUNDLE_INDEX, type bundleSchema, type Offer } from '../corpus/offers';
import { OPTIONS_VERSION, optionsSchema } from '../corpus/options';
import { messages } from '../messages';
import { decodeText } from '../text/lines';
import { readBytes } from './files';
import { addByContent, CLUTTER, listFolder, type SiteFiles } from './site-files';

const OPTIONS_ENDING = '.options.json';
const isCorpus = (name: string): boolean =>
  !CLUTTER.test(name) && !name.toLowerCase().endsWith(OPTIONS_ENDING);
/** Any other ending, such as `.zh`, names one side of two parallel files. */
const WHOLE_CORPUS = /\.(txt|tsv|csv|xlsx|jsonl?|ndjson|tmx|xlf|xliff|sdlxliff|zip)$/i;

const sidecarSchema = optionsSchema
  .omit({ version: true, origin: true })
  .extend({ name: z.string().optional(), swapped: z.boolean().optional() })
  .strict();

async function readSidecar(path: string): Promise<z.infer<typeof sidecarSchema>> {
  const json = decodeText(await readBytes(path), path);
  try {
    return sidecarSchema.parse(JSON.parse(json));
  } catch (error) {
    const fault = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new InputError(messages.corpus.command.badBundleOptions(path, fault));
  }
}

const unzipped = (name: string): string => name.replace(/\.gz$/i, '');
const stemOf = (name: string): string => parse(unzipped(name)).name;

/** The files of each corpus. Of two, an English one is the target. */
function groupFiles(names: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const name of names.filter(isCorpus).sort()) {
    const key = WHOLE_CORPUS.test(unzipped(name)) ? name : stemOf(name);
    groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  const isEnglish = (name: string): number => Number(/\.eng?$/i.test(unzipped(name)));
  return [...groups.values()].map((group) => group.sort((a, b) => isEnglish(a) - isEnglish(b)));
}

/** With no folder there is still an index, so that looking for it is never an error. */
export async function bundleCorpora(folder: string | undefined): Promise<SiteFiles> {
  const site: SiteFiles = new Map();
  const index: z.infer<typeof bundleSchema> = { version: 1, corpora: [] };
  const names = (folder ? await listFolder(folder) : []).flatMap((entry) =>
    entry.isFile() ? entry.name : [],
  );
  const pathOf = (name: string): string => join(folder!, name);

  async function addFile(name: string): Promise<Offer['files'][number]> {
    return { name, ...addByContent(site, BUNDLE_FOLDER, await readBytes(pathOf(name))) };
  }

  for (const group of groupFiles(names)) {
    if (group.length > 2) throw new InputError(messages.corpus.command.crowdedBundle(group));
    checkFiles(await Promise.all(group.map((name) => stat(pathOf(name)))));
    const stem = stemOf(group[0]);
    const sidecar = names.includes(stem + OPTIONS_ENDING)
      ? await readSidecar(pathOf(stem + OPTIONS_ENDING))
      : {};
    const { name = stem, swapped, ...options } = sidecar;
    index.corpora.push({
      name,
      files: await Promise.all(group.map(addFile)),
      swapped,
      options: { version: OPTIONS_VERSION, ...options },
    });
  }
  return site.set(BUNDLE_INDEX, Buffer.from(JSON.stringify(index)));
}
