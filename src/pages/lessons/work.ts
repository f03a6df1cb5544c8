/** The student's work, kept in this browser. Each entry has its own key, so a damaged one loses nothing else. */
import { create } from 'zustand';
import { z } from '../../base/zod';
import type { LessonId } from '../../state/links/lessons';
import { lessonIds, stepsOf } from './course';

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
  /** To the lesson's first question. */
  answer: answerSchema,
  /** The set of new numbers that is being asked. */
  set: z.int().min(1),
  /** The answers to sets of new numbers. */
  practice: z.array(answerSchema.extend({ set: z.int().min(1) })),
  /** An SVG file. */
  figure: z.string(),
};

export type Answer = z.infer<typeof answerSchema>;
const PER_LESSON = ['step', 'answer', 'figure', 'set', 'practice'] as const;
type PerLesson = (typeof PER_LESSON)[number];
export type Work = { name?: string } & {
  [Kind in PerLesson as `${LessonId}.${Kind}`]?: z.infer<(typeof schemas)[Kind]>;
};
type Key = keyof Work;

const keys: Key[] = [
  'name',
  ...lessonIds.flatMap((id) => PER_LESSON.map((kind) => `${id}.${kind}` as const)),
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

/** Every answer to a lesson, in the order of their sets. That of its first question is 0. */
export function answersTo(work: Work, lesson: LessonId): (Answer & { set: number })[] {
  const first = work[`${lesson}.answer`];
  return [...(first ? [{ ...first, set: 0 }] : []), ...(work[`${lesson}.practice`] ?? [])];
}

export function keepAnswer(lesson: LessonId, set: number, answer: Answer): void {
  if (set === 0) return keep(`${lesson}.answer`, answer);
  const others = useWork.getState().work[`${lesson}.practice`]?.filter((each) => each.set !== set) ?? [];
  keep(
    `${lesson}.practice`,
    [...others, { ...answer, set }].sort((a, b) => a.set - b.set),
  );
}

/** Goes past every set that has been answered. */
export function askNewNumbers(lesson: LessonId): void {
  const { work } = useWork.getState();
  keep(`${lesson}.set`, 1 + Math.max(work[`${lesson}.set`] ?? 0, answersTo(work, lesson).at(-1)?.set ?? 0));
}

/** The best of a lesson's answers, so that more practice never undoes one. */
export const outcomeOf = (work: Work, lesson: LessonId): Answer['outcome'] | undefined =>
  (['right', 'shown', 'wrong'] as const).find((best) =>
    answersTo(work, lesson).some(({ outcome }) => outcome === best),
  );

export const hasFinished = (work: Work, lesson: LessonId): boolean =>
  answersTo(work, lesson).some(isFinished);

/** A lesson opens where it was left, or at its start once it is finished. */
export function resumeAt(lesson: LessonId): number {
  const { work } = useWork.getState();
  return hasFinished(work, lesson) ? 1 : Math.min(work[`${lesson}.step`] ?? 1, stepsOf(lesson).length);
}
