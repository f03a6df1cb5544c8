/** A student's answers to lectures' questions. They are kept apart from the lectures, so no shared lecture holds one. */
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { KeptEntries, timeSchema, type Held } from '../../state/kept-entries';
import type { Lecture, View } from './lecture-file';

export const ANSWER_LIMIT = 5000;

const answerSchema = z.object({
  /** The view and its question, as they were when it was written. */
  title: z.string(),
  address: z.string().startsWith('#/'),
  question: z.string(),
  text: z.string(),
  time: timeSchema,
});
export type Answer = z.infer<typeof answerSchema>;
export type Answers = Map<string, Held<Answer>>;

/** Neither a view's place nor the lecture's id, which differ each time that a changed lecture is sent. */
const keyOf = ({ address, question }: Pick<View, 'address' | 'question'>): string =>
  JSON.stringify([address, question]);

export const keptAnswers = new KeptEntries('answers', answerSchema, keyOf);

export const asks = (view: View): view is View & { question: string } => Boolean(view.question?.trim());

/** Those written for a lecture of this title, to questions that it no longer asks in just that way. Oldest first. */
function strays(answers: Answers, { title, views }: Lecture): Answer[] {
  const asked = new Set(views.map(keyOf));
  return [...answers]
    .filter(([key, { subject, entry }]) => subject === title && !asked.has(key) && entry.text !== '')
    .map(([, { entry }]) => entry);
}

/** The answer to this question on this view. Failing that, the last one from before either of the two was changed. */
export function answerTo(answers: Answers, lecture: Lecture, view: View): Answer | undefined {
  return (
    answers.get(keyOf(view))?.entry ??
    strays(answers, lecture).findLast(
      ({ address, question }) => address === view.address || question === view.question,
    )
  );
}

/** What to tell of an answer that was written before its question or its view was changed. */
export function changeSince(answer: Answer | undefined, view: View): string | undefined {
  const text = messages.lecture.worksheet;
  if (!answer || keyOf(answer) === keyOf(view)) return undefined;
  return answer.question === view.question ? text.otherView : text.earlier(answer.question);
}

export function writeAnswer(lecture: Lecture, { title, address, question = '' }: View, text: string): void {
  keptAnswers.write(lecture.title, lecture.title, { title, address, question, text });
}

export interface Worksheet {
  title: string;
  /** In the lecture's order. */
  asked: { view: View; answer?: Answer }[];
  /** The answers that none of those shows. */
  dropped: Answer[];
}

/** One for each title that has an answer, by the first of `lectures` with that title. The lecture may be gone. */
export function worksheetsOf(answers: Answers, lectures: Lecture[]): Worksheet[] {
  const written = [...answers.values()].filter(({ entry }) => entry.text !== '');
  return [...new Set(written.map(({ subject }) => subject))].map((title) => {
    const lecture = lectures.find((each) => each.title === title) ?? { title, views: [] };
    const asked = lecture.views
      .filter(asks)
      .map((view) => ({ view, answer: answerTo(answers, lecture, view) }));
    const dropped = strays(answers, lecture).filter((stray) => !asked.some(({ answer }) => answer === stray));
    return { title, asked, dropped };
  });
}
