/** The user's lectures, kept in this browser. */
import { create } from 'zustand';
import { InputError } from '../../base/input-error';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { randomId } from '../../storage/item';
import { formatLink, parseLink } from '../../state/link';
import { BUILT_IN, OUTSIDE_VIEW, type NamedView } from '../../state/view';
import { builtInLecture } from './built-in';
import { isViewAddress, lectureSchema, LIMITS, type Lecture } from './lecture-file';

const KEY = 'attention-lab.lectures';
const USUAL_MINUTES = 2;

const keptSchema = lectureSchema.extend({ id: z.string() });
const storedSchema = z.object({
  version: z.literal(1),
  state: z.object({ lectures: z.array(keptSchema), edited: z.string().optional() }),
});

export type KeptLecture = z.infer<typeof keptSchema>;
/** `edited` is the lecture that new views join. `unsaved` is set while the browser refuses to store them. */
type Shelf = z.infer<typeof storedSchema>['state'] & { unsaved?: boolean };

/** What cannot be read, such as a later release's lectures, is never written over. */
let isWritable = true;

function load(): Shelf {
  try {
    const stored = localStorage.getItem(KEY);
    return stored ? storedSchema.parse(JSON.parse(stored)).state : { lectures: [] };
  } catch {
    isWritable = false;
    return { lectures: [] };
  }
}

export const useShelf = create<Shelf>(load);
window.addEventListener('storage', ({ key }) => key === KEY && useShelf.setState(load()));

function store(lectures: KeptLecture[], edited?: string): void {
  let unsaved = !isWritable;
  try {
    if (isWritable) localStorage.setItem(KEY, JSON.stringify({ state: { lectures, edited }, version: 1 }));
  } catch {
    unsaved = true;
  }
  useShelf.setState({ lectures, edited, unsaved });
}

/** Adds a lecture, or replaces the one with its id. */
export function keepLecture(lecture: Lecture & { id?: string }): KeptLecture {
  const { lectures } = useShelf.getState();
  const kept = { ...lecture, id: lecture.id ?? randomId() };
  const at = lectures.findIndex(({ id }) => id === kept.id);
  store(at < 0 ? [...lectures, kept] : lectures.with(at, kept), kept.id);
  return kept;
}

/** Opening the same link or file twice gives one lecture. */
export function receiveLecture(lecture: Lecture): KeptLecture {
  const contents = (each: Lecture): string => JSON.stringify(lectureSchema.parse(each));
  return keepLecture(
    useShelf.getState().lectures.find((kept) => contents(kept) === contents(lecture)) ?? lecture,
  );
}

export function removeLecture(id: string): void {
  const lectures = useShelf.getState().lectures.filter((lecture) => lecture.id !== id);
  store(lectures, lectures.at(-1)?.id);
}

export const blankLecture = (): Lecture => ({ title: messages.lecture.untitled, views: [] });

export function useLecture(id: string | undefined): KeptLecture | undefined {
  const kept = useShelf(({ lectures }) => lectures.find((lecture) => lecture.id === id));
  return id === BUILT_IN ? { id, ...builtInLecture() } : kept;
}

/** The language and the backend are those of whoever gives the lecture. */
function withoutDisplay(address: string): string {
  const { path, parameters } = parseLink(address);
  for (const name of [...OUTSIDE_VIEW, 'lang', 'backend']) parameters.delete(name);
  return formatLink({ path, parameters });
}

/** Adds a view to a lecture: by default the one last edited, or else a new one. */
export function addView({ title, address: given }: NamedView, id = useShelf.getState().edited): KeptLecture {
  const text = messages.lecture.refusals;
  const address = withoutDisplay(given);
  const lecture = useShelf.getState().lectures.find((kept) => kept.id === id) ?? blankLecture();
  if (address.length > LIMITS.address) throw new InputError(text.longAddress(LIMITS.address));
  if (!isViewAddress(address)) throw new InputError(text.notView);
  if (lecture.views.length >= LIMITS.views) throw new InputError(text.tooManyViews(LIMITS.views));
  const view = { title: title.slice(0, LIMITS.title), address, minutes: USUAL_MINUTES };
  return keepLecture({ ...lecture, views: [...lecture.views, view] });
}
