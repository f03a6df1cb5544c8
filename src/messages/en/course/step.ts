/** A question's `task` is the hint that follows a wrong answer. */
export type StepText = Record<'title' | 'says' | 'task', string>;

export const step = (title: string, says: string, task: string): StepText => ({ title, says, task });

export const QUESTION = 'Your turn';
