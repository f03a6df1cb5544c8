import { definePage } from '../link';
import { text } from './codecs';

/** @hook `[data-entry]` is a term. On any page, `[data-definition]` is the open definition. */
export const glossaryLink = definePage('/glossary', {
  /** Text to find. */
  find: text(''),
});
