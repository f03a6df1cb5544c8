import { definePage } from '../link';

/** A lesson's `lesson` and `lessonStep` belong to every page, since it leads through them. */
export const lessonsLink = definePage('/lessons', {});
