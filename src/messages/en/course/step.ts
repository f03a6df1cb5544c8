/** A question's `task` is the hint that follows a wrong answer. */
export const step = (
  title: string,
  says: string,
  task: string,
): Record<'title' | 'says' | 'task', string> => ({ title, says, task });

export const QUESTION = 'Your turn';
