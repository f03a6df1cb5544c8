export const step = (
  title: string,
  says: string,
  task: string,
): Record<'title' | 'says' | 'task', string> => ({ title, says, task });

export const QUESTION = '轮到你了';
