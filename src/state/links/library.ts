import { definePage } from '../link';

export const libraryLink = definePage('/library', {});
