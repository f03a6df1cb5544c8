/** A lecturer's folder of corpora as files of the site, for `--corpora` and for the build. */
import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, parse } from 'node:path';
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import { checkFiles } from '../corpus/limits';
import { BUNDLE_FOLDER, BUNDLE_INDEX, type bundleSchema, type Offer } from '../corpus/offers';
import { OPTIONS_VERSION, optionsSchema } from '../corpus/options';
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import { decodeText } from '../text/lines';
import { readBytes, reasonOf } from './files';

/** The bytes at each path of the site. */
export type SiteFiles = Map<string, Uint8Array>;

const OPTIONS_ENDING = '.options.json';
const NOT_A_CORPUS = /^[.~]|^(readme|licen[cs]e)\b|^(thumbs\.db|desktop\.ini)$|\.md$|\.options\.json$/i;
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
  for (const name of names.filter((name) => !NOT_A_CORPUS.test(name)).sort()) {
    const key = WHOLE_CORPUS.test(unzipped(name)) ? name : stemOf(name);
    groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  const isEnglish = (name: string): number => Number(/\.eng?$/i.test(unzipped(name)));
  return [...groups.values()].map((group) => group.sort((a, b) => isEnglish(a) - isEnglish(b)));
}

/** Only plain files directly in the folder: no link can lead out of it. */
async function listFolder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: Error) => {
    throw new InputError(cli.cannotRead(folder, reasonOf(error)));
  });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

/** With no folder there is still an index, so that looking for it is never an error. */
export async function bundleCorpora(folder: string | undefined): Promise<SiteFiles> {
  const site: SiteFiles = new Map();
  const index: z.infer<typeof bundleSchema> = { version: 1, corpora: [] };
  const names = folder ? await listFolder(folder) : [];
  const pathOf = (name: string): string => join(folder!, name);

  async function addFile(name: string): Promise<Offer['files'][number]> {
    const bytes = await readBytes(pathOf(name));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    // Named by content: safe in an address, never stale in a cache, and not unpacked on the way by a host.
    const address = `${BUNDLE_FOLDER}${sha256}.bin`;
    site.set(address, bytes);
    return { name, address, size: bytes.length, sha256 };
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

/** Middleware. A request's path is only looked up, and never touches the disk. */
export function serveSiteFiles(
  site: SiteFiles,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  return (request, response, next) => {
    const path = request.url!.split('?')[0].slice(1);
    const bytes = site.get(path);
    if (!bytes) return next();
    const type = path === BUNDLE_INDEX ? 'application/json' : 'application/octet-stream';
    response.writeHead(200, {
      'Content-Type': type,
      'Content-Length': bytes.length,
      'Cache-Control': 'no-cache',
    });
    response.end(bytes);
  };
}
