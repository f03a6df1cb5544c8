import { definePage } from '../link';
import { text } from './codecs';

export const lectureLink = definePage('/lecture', {
  /** The id of a lecture in the library. */
  open: text(),
  /** A whole lecture, packed. */
  shared: text(),
});
