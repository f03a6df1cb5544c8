/** A lecturer's models, systems, aligners and lectures as files of the site, for `--models` and for the build. */
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { BUILD_META, LIST_PATH, PAGE_PATH, type SiteList } from '../app/offline-list';
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import { openModelFile } from '../neural/model-file';
import { hasAttention, MAX_MODEL_BYTES } from '../neural/settings';
import { summarizeModel } from '../neural/summary';
import {
  hasNotes,
  readLecture,
  readLectureFile,
  strayViews,
  withoutNotes,
  writeLecture,
  type Lecture,
} from '../pages/lecture/lecture-file';
import { readItems } from '../services/library';
import type { AlignerDetails } from '../state/aligner';
import { parseLink } from '../state/links/schema';
import type { ArchivedItem } from '../storage/archive';
import {
  bundledKinds,
  ITEMS_ELEMENT,
  ITEMS_FOLDER,
  type BundledItem,
  type ModelFacts,
} from '../storage/bundle';
import { contentId } from '../storage/identity';
import { decodeText } from '../text/lines';
import { readBytes } from './files';
import { addByContent, CLUTTER, listFolder, sha256Of, type SiteFiles } from './site-files';

export interface Bundle {
  items: BundledItem[];
  files: SiteFiles;
  /** What is offered, and what is left out and why. */
  notes: string[];
}

type Found = ArchivedItem & { kind: BundledItem['kind']; path: string; lecture?: Lecture };

const OFFERED = /\.(safetensors|aligner|json|zip)$/i;
/** A browser numbers a second download: `Week 5.lecture (1).json`. */
const LECTURE_ENDING = /(\.lecture[^.]*)?\.json$/i;
/** The link parameters that name a model, a system or an aligner, and the ids that content gives those. */
const NAMING = ['model', 'other', 'from', 'grammar', 'system', 'aligner', 'with'];
const CONTENT_ID = /\b[0-9a-f]{16}\b/g;

/** What a saved lecture tells the site that offers it. */
const savedSchema = z.object({
  id: z
    .string()
    .regex(/^[0-9a-z]+$/)
    .optional()
    .catch(undefined),
  sharesNotes: z.boolean().catch(false),
});

/** It goes by the id that it was saved with, or else by its file's name. Either outlasts an edit. */
const lectureItem = (id: string, lecture: Lecture, path: string): Found => ({
  ...{ id, kind: 'lecture', name: lecture.title, path, lecture },
  files: [new File([writeLecture(lecture, 0)], 'lecture.json')],
});
const idByName = (name: string): string => `file:${name.replace(LECTURE_ENDING, '')}`;

async function inFile<Value>(path: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw new InputError(messages.lecture.refusals.inFile(path, (error as Error).message));
  }
}

/** All that one file holds, checked as the library checks an import. */
async function readFile(folder: string, name: string, notes: string[]): Promise<Found[]> {
  const path = join(folder, name);
  const { size } = await stat(path);
  if (size === 0) throw new InputError(cli.bundle.emptyFile(path));
  if (size > MAX_MODEL_BYTES && !/\.zip$/i.test(name))
    throw new InputError(messages.neural.file.tooLarge(path, MAX_MODEL_BYTES / 1e6));
  const bytes = (await readBytes(path)) as Uint8Array<ArrayBuffer>;
  const file = new File([bytes], name);

  const forClass = (lecture: Lecture): Lecture => {
    if (hasNotes(lecture)) notes.push(cli.bundle.privateNotes(path, lecture.title));
    return withoutNotes(lecture);
  };

  if (LECTURE_ENDING.test(name)) {
    const lecture = await inFile(path, () => readLectureFile(file));
    const { id = idByName(name), sharesNotes } = savedSchema.parse(JSON.parse(decodeText(bytes, path)));
    return [lectureItem(id, sharesNotes ? lecture : forClass(lecture), path)];
  }
  const items = await readItems(file).catch(({ message }: Error) => {
    // An error about an item of an export names only the item.
    throw new InputError(message.includes(name) ? message : messages.lecture.refusals.inFile(path, message));
  });
  const found: Found[] = [];
  for (const item of items) {
    const kind = bundledKinds.find((each) => each === item.kind);
    if (!kind) notes.push(cli.bundle.personal(path, item.name));
    else if (kind !== 'lecture') found.push({ ...item, kind, path, id: item.id || (await contentId(item)) });
    else {
      const kept = { ...(item.details as Lecture), title: item.name };
      found.push(
        lectureItem(item.id, forClass(await inFile(path, () => readLecture(writeLecture(kept)))), path),
      );
    }
  }
  return found;
}

async function readFolder(folder: string, notes: string[]): Promise<Found[]> {
  const text = cli.bundle;
  const entries = (await listFolder(folder)).filter(({ name }) => !CLUTTER.test(name));
  const found: Found[] = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    const path = join(folder, entry.name);
    if (!entry.isFile()) notes.push(text.notPlain(path));
    else if (/\.checkpoint$/i.test(entry.name)) notes.push(text.checkpoint(path));
    else if (!OFFERED.test(entry.name)) notes.push(text.otherEnding(path));
    else found.push(...(await readFile(folder, entry.name, notes)));
  }
  if (found.length === 0) throw new InputError([text.nothing(folder), ...notes].join('\n'));
  return found;
}

/** Each thing once. An export's copy is the one kept, since an item of an early release has an id that only that knows. */
async function withoutTwins(found: Found[], notes: string[]): Promise<Found[]> {
  const isExported = ({ path }: Found): number => Number(/\.zip$/i.test(path));
  const kept = new Map<string, Found>();
  for (const item of found.toSorted((a, b) => isExported(b) - isExported(a))) {
    const content = await contentId(item);
    const twin = kept.get(content);
    const rival = [...kept.values()].find(({ id }) => id === item.id);
    if (twin) notes.push(cli.bundle.twin(item.path, item.name, twin.path));
    // One lecture may have been saved for one week, edited, and saved for the next.
    else if (rival && item.kind !== 'lecture') throw new InputError(cli.bundle.sameId(rival.path, item.path));
    else kept.set(content, Object.assign(item, rival && { id: `${item.id}-${content.slice(0, 6)}` }));
  }
  return found.filter((item) => [...kept.values()].includes(item));
}

/** An aligner fits the model that it is named after, or else one that learned from the same pairs. */
function factsOf({ name }: Found, bytes: Uint8Array, all: Found[]): ModelFacts {
  const { shape, fused, record, published } = summarizeModel(openModelFile(bytes, name));
  const aligners = all.filter(({ kind }) => kind === 'aligner');
  const aligner =
    aligners.find((each) => each.name === name) ??
    aligners.find(
      ({ details }) => record && (details as AlignerDetails).trainedOn?.checksum === record.corpus.checksum,
    );
  const card = published && { ...published, heads: undefined };
  return { fused, attends: hasAttention(shape), card, aligner: aligner?.id };
}

/** The numbers of the views that name something which the class would lack. */
function brokenViews({ views }: Lecture, all: Found[]): number[] {
  return views.flatMap(({ address }, index) => {
    const { parameters } = parseLink(address);
    const named = NAMING.flatMap((name) => parameters.get(name)?.match(CONTENT_ID) ?? []);
    return named.every((id) => all.some((item) => item.id === id)) ? [] : index + 1;
  });
}

/** Reads each folder that is given. A file that should open and does not is an error. */
export async function bundleItems(given: (string | undefined)[]): Promise<Bundle> {
  const bundle: Bundle = { items: [], files: new Map(), notes: [] };
  const { notes } = bundle;
  const folders = new Map(given.flatMap((folder) => (folder ? [[resolve(folder), folder]] : [])));
  const read: Found[] = [];
  for (const folder of folders.values()) read.push(...(await readFolder(folder, notes)));
  const all = await withoutTwins(read, notes);

  for (const item of all) {
    const { id, kind, name, lecture } = item;
    const contents = await Promise.all(
      item.files.map(async (file) => new Uint8Array(await file.arrayBuffer())),
    );
    const files = contents.map((bytes, at) => ({
      name: item.files[at].name,
      address: addByContent(bundle.files, ITEMS_FOLDER, bytes).address,
    }));
    const details = kind === 'model' ? factsOf(item, contents[0], all) : item.details;
    bundle.items.push({ id, kind, name, files, details });
    notes.push(cli.bundle.offered(kind, name, id));
    const broken = lecture ? brokenViews(lecture, all) : [];
    if (broken.length > 0) notes.push(cli.bundle.brokenViews(item.path, broken));
    const stray = lecture ? strayViews(lecture) : [];
    if (stray.length > 0)
      notes.push(cli.bundle.warning(item.path, messages.lecture.refusals.strayViews(stray)));
  }
  return bundle;
}

const LISTED = new RegExp(`<body>(<script type="application/json" id="${ITEMS_ELEMENT}">[^<]*</script>)?`);

/** The page with this list in place of any that it had. No name can close the element, as none keeps its `<`. */
export function pageListing(page: string, items: BundledItem[]): string {
  const json = JSON.stringify(items).replaceAll('<', '\\u003c');
  const element = items.length
    ? `<script type="application/json" id="${ITEMS_ELEMENT}">${json}</script>`
    : '';
  return page.replace(LISTED, () => `<body>${element}`);
}

/** What makes a built site one with this bundle. It is another build, so that saved copies and open tabs follow. */
export async function rebuiltWith(siteFolder: string, { items, files }: Bundle): Promise<SiteFiles> {
  const read = async (path: string): Promise<string> =>
    decodeText(await readBytes(join(siteFolder, path)), path);
  const built: SiteList = JSON.parse(await read(LIST_PATH));
  const build = sha256Of(JSON.stringify([built.build, items])).slice(0, 16);
  const naming = (id: string): string => `name="${BUILD_META}" content="${id}"`;
  const page = pageListing(await read(PAGE_PATH), items).replace(naming(built.build), naming(build));
  const added: SiteFiles = new Map([[PAGE_PATH, Buffer.from(page)], ...files]);
  const list: SiteList = {
    version: 1,
    build,
    files: [
      ...built.files.filter(({ path }) => !added.has(path) && !path.startsWith(ITEMS_FOLDER)),
      ...[...added].map(([path, bytes]) => ({
        ...{ path, size: bytes.length, sha256: sha256Of(bytes) },
        optional: path !== PAGE_PATH,
      })),
    ],
  };
  return added.set(LIST_PATH, Buffer.from(JSON.stringify(list)));
}
