import type { ReactNode } from 'react';
import { messages } from '../../messages';

export function LessonsPage(): ReactNode {
  return <h1>{messages.lessons.title}</h1>;
}
