import { definePage } from '../link';

/**
 * @figures `story`
 * @testids `story-NAME`
 * @hook `[data-state]` on a generation's card says how its translation stands, such as `done` or `failed`.
 */
export const storyLink = definePage('/story', {});
