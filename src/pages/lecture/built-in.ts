/** The lecture that comes with the app. Its titles and notes are in the catalogue. */
import { messages } from '../../messages';
import type { Lecture } from './lecture-file';

export const BUILT_IN = 'built-in';

type Name = keyof typeof messages.lecture.builtIn.views;

const views: Record<Name, [minutes: number, path: string, parameters: Record<string, string>]> = {
  opening: [3, '/', { solo: 'attention' }],
};

export function builtInLecture(): Lecture {
  const text = messages.lecture.builtIn;
  return {
    title: text.title,
    views: Object.entries(views).map(([name, [minutes, path, parameters]]) => {
      const [title, note] = text.views[name as Name];
      return { title, address: `#${path}?${new URLSearchParams(parameters)}`, minutes, note };
    }),
  };
}
