/** The student's work, kept in this browser. Each entry has its own key, so a damaged one loses nothing else. */
import { create } from 'zustand';
import { z } from '../../base/zod';
import { lessonIds, stepsOf, type LessonId } from './course';

const PREFIX = 'attention-lab.lessons.';
const VERSION = 1;
export const LIMITS = { name: 100, answer: 200, tries: 20 };

const answerSchema = z.object({
  /** As they were worded at the time. */
  prompt: z.string(),
  reply: z.string(),
  /** The latest of `count` tries, as typed. */
  tries: z.array(z.string()),
  count: z.int().min(1),
  outcome: z.enum(['right', 'wrong', 'shown']),
  /** The view in which the last was checked. */
  address: z.string().startsWith('#/'),
  time: z.iso.datetime(),
});

const schemas = {
  name: z.string(),
  /** From 1. */
  step: z.int().min(1),
  answer: answerSchema,
  /** An SVG file. */
  figure: z.string(),
};

export type Answer = z.infer<typeof answerSchema>;
type PerLesson = 'step' | 'answer' | 'figure';
export type Work = { name?: string } & {
  [Kind in PerLesson as `${LessonId}.${Kind}`]?: z.infer<(typeof schemas)[Kind]>;
};
type Key = keyof Work;

const keys: Key[] = [
  'name',
  ...lessonIds.flatMap((id) => [`${id}.step`, `${id}.answer`, `${id}.figure`] as const),
];
const entrySchema = z.object({ version: z.number(), value: z.unknown() });

/** A later release's entries are never written over. */
const newer = new Set<Key>();

function read(key: Key): Work[Key] {
  try {
    const { version, value } = entrySchema.parse(JSON.parse(localStorage.getItem(PREFIX + key)!));
    if (version === VERSION) return schemas[key.split('.').at(-1) as keyof typeof schemas].parse(value);
    if (version > VERSION) newer.add(key);
  } catch {
    // Absent, damaged or blocked: that entry starts afresh.
  }
  return undefined;
}

/** `unsaved` lists what the browser would not store, which lasts as long as the tab. */
export const useWork = create<{ work: Work; unsaved: Key[] }>(() => ({
  work: Object.fromEntries(keys.map((key) => [key, read(key)])),
  unsaved: [],
}));

function remember(key: Key, value: Work[Key], isSaved: boolean): void {
  useWork.setState(({ work, unsaved }) => ({
    work: { ...work, [key]: value },
    unsaved: [...unsaved.filter((other) => other !== key), ...(isSaved ? [] : [key])],
  }));
}

window.addEventListener('storage', (event) => {
  for (const key of keys) if (event.key === PREFIX + key) remember(key, read(key), true);
});

function write(key: Key, value: Work[Key]): boolean {
  if (newer.has(key)) return false;
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return value === undefined;
  }
}

export function keep<Name extends Key>(key: Name, value: Work[Name]): void {
  remember(key, value, write(key, value));
}

/** Gives what puts it back. */
export function eraseWork(): () => void {
  const { work } = useWork.getState();
  newer.clear();
  for (const key of keys) keep(key, undefined);
  return () => keys.forEach((key) => work[key] !== undefined && keep(key, work[key]));
}

export const isFinished = (answer?: Answer): boolean => answer !== undefined && answer.outcome !== 'wrong';

/** A lesson opens where it was left, or at its start once it is finished. */
export function resumeAt(lesson: LessonId): number {
  const { work } = useWork.getState();
  return isFinished(work[`${lesson}.answer`])
    ? 1
    : Math.min(work[`${lesson}.step`] ?? 1, stepsOf(lesson).length);
}
