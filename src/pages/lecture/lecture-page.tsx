import type { ReactNode } from 'react';
import { messages } from '../../messages';

export function LecturePage(): ReactNode {
  return <h1>{messages.lecture.title}</h1>;
}
