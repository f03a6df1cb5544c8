/** A lecture as a file and as a link. Both hold the same JSON. */
import { deflateSync, inflateSync } from 'fflate';
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { parseLink } from '../../state/links/schema';

const FORMAT = 'attention-lab-lecture';
/** Version 2 adds questions. */
const VERSIONS = [1, 2];
export const LIMITS = {
  bytes: 2_000_000,
  link: 100_000,
  views: 200,
  title: 200,
  note: 1000,
  question: 1000,
  address: 8000,
  minutes: 600,
  clicks: 999,
};

/** A page of the app with its parameters: never another site, and never a script. */
const ADDRESS = /^#\/(?!lecture\b)[a-z-]*(\?\S*)?$/;

const addressSchema = z.string().max(LIMITS.address).regex(ADDRESS);
const viewSchema = z.object({
  title: z.string().max(LIMITS.title),
  address: addressSchema,
  minutes: z.number().min(0).max(LIMITS.minutes),
  /** How many steps a clicker takes before it goes on to the next view. Without it, all. */
  clicks: z.int().min(0).max(LIMITS.clicks).optional(),
  note: z.string().max(LIMITS.note).optional(),
  question: z.string().max(LIMITS.question).optional(),
});
export const lectureSchema = z.object({
  title: z.string().max(LIMITS.title),
  views: z.array(viewSchema).max(LIMITS.views),
});
const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  views: z.array(z.unknown()).catch([]),
});

export type View = z.infer<typeof viewSchema>;
export type Lecture = z.infer<typeof lectureSchema>;

/** A lecture that was stored may hold a view that does not. It is kept, marked, and never presented. */
export function leadsToPage({ address }: Pick<View, 'address'>): boolean {
  const { path } = parseLink(address);
  const paths = Object.keys(messages.pages).map((name) => (name === 'translate' ? '/' : `/${name}`));
  return addressSchema.safeParse(address).success && paths.includes(path);
}

/** The numbers, from 1, of the views that lead to no page. */
export const strayViews = ({ views }: Lecture): number[] =>
  views.flatMap((view, index) => (leadsToPage(view) ? [] : index + 1));

export const hasNotes = ({ views }: Lecture): boolean => views.some(({ note }) => note);

/** The lecture as others get it, unless its author asks for the notes to go too. */
export function withoutNotes({ title, views }: Lecture): Lecture {
  const bare = views.map((view) => ({ ...view }));
  for (const view of bare) delete view.note;
  return { title, views: bare };
}

/** The lowest that serves, so that an earlier release opens a lecture with no question. */
export const versionFor = (views: View[]): 1 | 2 => (views.some(({ question }) => question) ? 2 : 1);

export function writeLecture({ title, views }: Lecture, indent = 2): string {
  return JSON.stringify({ format: FORMAT, version: versionFor(views), title, views }, null, indent);
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError(messages.lecture.refusals.notLecture);
  }
}

export function readLecture(json: string): Lecture {
  const text = messages.lecture.refusals;
  const data = parseJson(json);
  const { data: header } = headerSchema.safeParse(data);
  if (!header) throw new InputError(text.notLecture);
  if (!VERSIONS.includes(header.version)) throw new InputError(text.version(header.version));
  if (header.views.length > LIMITS.views) throw new InputError(text.tooManyViews(LIMITS.views));
  const { data: lecture, error } = lectureSchema.safeParse(data);
  if (lecture) return lecture;
  const [field, index, part] = error.issues[0].path;
  if (typeof index !== 'number') throw new InputError(text.badField(String(field)));
  throw new InputError(
    part === 'address' ? text.badAddress(index + 1) : text.badView(index + 1, String(part ?? 'title')),
  );
}

export async function readLectureFile(file: Blob): Promise<Lecture> {
  if (file.size > LIMITS.bytes) throw new InputError(messages.lecture.refusals.tooLarge(LIMITS.bytes / 1e6));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" starts with 0xFF 0xFE.
  return readLecture(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
}

/** Deflated, in the Base64 alphabet that addresses allow. */
export function packLecture(lecture: Lecture): string {
  const bytes = deflateSync(new TextEncoder().encode(writeLecture(lecture, 0)));
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(packed: string): Uint8Array {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    // It stops filling this buffer at its end, so a short link cannot take all the memory.
    return inflateSync(bytes, { out: new Uint8Array(LIMITS.bytes + 1) });
  } catch {
    throw new InputError(messages.lecture.refusals.damagedLink);
  }
}

export function unpackLecture(packed: string): Lecture {
  const text = messages.lecture.refusals;
  if (packed.length > LIMITS.link) throw new InputError(text.longLink);
  const bytes = inflate(packed);
  if (bytes.length > LIMITS.bytes) throw new InputError(text.tooLarge(LIMITS.bytes / 1e6));
  return readLecture(new TextDecoder().decode(bytes));
}
