/** The user's lectures, as the library keeps them, and those that the site bundles. */
import { download } from '../../base/download';
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { findBundled } from '../../state/bundled';
import { isSame, Job, useJobFor, type JobView } from '../../state/job';
import {
  findItem,
  putItem,
  useDeleted,
  useItem,
  useItems,
  useLibrary,
  whenWritten,
} from '../../state/library';
import { anyPage, parseLink, returnTo } from '../../state/link';
import { lectureLink } from '../../state/links/lecture';
import { offerUndo } from '../../state/undo';
import { amended, ONLY_THE_VIEW, type NamedView } from '../../state/view';
import type { Item } from '../../storage/item';
import { builtInLecture } from './built-in';
import {
  leadsToPage,
  lectureSchema,
  LIMITS,
  readLectureFile,
  versionFor,
  withoutNotes,
  type Lecture,
} from './lecture-file';

const USUAL_MINUTES = 2;

/** `received` marks one that came as a link or a file, until the user edits it. No view joins it unasked. */
const detailsSchema = lectureSchema.extend({ version: z.literal([1, 2]), received: z.boolean().optional() });

export type KeptLecture = Lecture & { id: string; received?: boolean };

/** Its title is the item's name, which the Library page can change. */
function lectureOf(item: Item | undefined): KeptLecture | undefined {
  const details = item?.kind === 'lecture' ? detailsSchema.safeParse(item.details).data : undefined;
  return details && { ...details, id: item!.id, title: item!.name.slice(0, LIMITS.title) };
}

const lecturesIn = (items: Item[]): KeptLecture[] => items.flatMap((item) => lectureOf(item) ?? []);

/** The last edited comes first. */
export const useLectures = (): KeptLecture[] => lecturesIn(useItems('lecture'));

const fetching = new Job(
  async (id: string): Promise<KeptLecture> => {
    const { name, files } = findBundled(id)!;
    const file = await download(files[0] as string, messages.loading.failed(messages.loading.named(name)));
    return { ...(await readLectureFile(file)), id };
  },
  { keep: Infinity, queue: true },
);

/** The user's, and the bundled ones that this tab has opened. */
export const lecturesAtHand = (): KeptLecture[] => [
  ...lecturesIn(useLibrary.getState().items),
  ...fetching.runs.flatMap(({ value }) => value ?? []),
];

/** The download of a bundled lecture. Its author's library has it under the same id, and shows that one. */
export function useBundledLecture(id: string | undefined): JobView<KeptLecture> {
  const isDue = !useItem(id) && findBundled(id)?.kind === 'lecture';
  return useJobFor(fetching, isDue ? id : undefined);
}

export function useLecture(id: string | undefined): KeptLecture | undefined {
  const [item, bundled] = [useItem(id), useBundledLecture(id)];
  return builtInLecture(id) ?? lectureOf(item) ?? bundled.value;
}

/** Why a lecture that the link names cannot be shown, if it cannot. */
export function useAbsence(id: string | undefined): string | undefined {
  const [lecture, deleted, bundled] = [useLecture(id), useDeleted(id), useBundledLecture(id)];
  if (id === undefined || lecture) return undefined;
  if (bundled.status !== 'idle') return bundled.error ?? messages.loading.fetching(findBundled(id)!.name);
  return deleted ? messages.library.wasDeleted(deleted.name) : messages.lecture.bar.unknown;
}

/** Adds a lecture, or replaces the one with its id. */
export function keepLecture({ id, title, views }: Lecture & { id?: string }, received?: true): KeptLecture {
  const details = { version: versionFor(views), title, views, received };
  return lectureOf(putItem({ kind: 'lecture', name: title, files: [], details }, id))!;
}

/** Opening the same link or file twice gives one lecture, and so does opening what one has shared oneself. */
export function receiveLecture(lecture: Lecture): KeptLecture {
  const isTwin = (kept: Lecture): boolean =>
    kept.title === lecture.title &&
    [kept, withoutNotes(kept)].some(({ views }) => isSame(views, lecture.views));
  return lecturesIn(useLibrary.getState().items).find(isTwin) ?? keepLecture(lecture, true);
}

export const blankLecture = (): Lecture => ({ title: messages.lecture.untitled, views: [] });

/** Of the user's own: the one being given, or else the one last opened, or else the one last edited. */
function myLecture(): KeptLecture | undefined {
  const own = lecturesIn(useLibrary.getState().items).filter(({ received }) => !received);
  const named = [anyPage.read().lecture, lectureLink.read(returnTo(lectureLink.path)).open];
  return named.flatMap((id) => own.filter((lecture) => lecture.id === id))[0] ?? own[0];
}

/** The language and the backend are left to whoever gives the lecture. */
function addressForView(given: string): string {
  const text = messages.lecture.refusals;
  const address = amended(given, { ...ONLY_THE_VIEW, lang: undefined, backend: undefined });
  if (address.length > LIMITS.address) throw new InputError(text.longAddress(LIMITS.address));
  const { path } = parseLink(address);
  if (path === lectureLink.path) throw new InputError(text.ownPage);
  if (!leadsToPage({ address })) throw new InputError(text.noPage(`#${path}`));
  return address;
}

/** A pasted link must lead to this very app. */
export function addressInLink(link: string): string {
  const [, site, address = '#/'] = /^([^#]*)(#.*)?$/s.exec(link.trim())!;
  const folderOf = (url: string): string => url.replace(/(index\.html)?([?#].*)?$/s, '');
  if (!link.trim() || (site && folderOf(site) !== folderOf(document.baseURI)))
    throw new InputError(messages.lecture.refusals.notView);
  return addressForView(address);
}

export function addView(
  { title, address }: NamedView,
  lecture: Lecture = myLecture() ?? blankLecture(),
): KeptLecture {
  const view = {
    title: title.slice(0, LIMITS.title),
    address: addressForView(address),
    minutes: USUAL_MINUTES,
  };
  if (lecture.views.length >= LIMITS.views)
    throw new InputError(messages.lecture.refusals.tooManyViews(LIMITS.views));
  return keepLecture({ ...lecture, views: [...lecture.views, view] });
}

export function removeView(lecture: KeptLecture, index: number): void {
  const view = lecture.views[index];
  keepLecture({ ...lecture, views: lecture.views.toSpliced(index, 1) });
  offerUndo(
    () => messages.lecture.list.removed(view.title),
    () => {
      const now = lectureOf(findItem(lecture.id));
      if (now && now.views.length < LIMITS.views)
        keepLecture({ ...now, views: now.views.toSpliced(index, 0, view) });
    },
  );
}

const oldShelfSchema = z.object({
  version: z.literal(1),
  state: z.object({
    lectures: z.array(lectureSchema.extend({ id: z.string() })),
    edited: z.string().optional(),
  }),
});

/** Moves the lectures that an earlier release kept in local storage. They leave it once all are in the database. */
export async function adoptOldShelf(key: string): Promise<void> {
  const { lectures, edited } = oldShelfSchema.parse(JSON.parse(localStorage.getItem(key)!)).state;
  for (const lecture of lectures.toSorted((a, b) => Number(a.id === edited) - Number(b.id === edited)))
    if (!findItem(lecture.id)) keepLecture(lecture);
  await whenWritten();
  if (useLibrary.getState().unsaved.length === 0) localStorage.removeItem(key);
}
