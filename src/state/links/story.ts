import { definePage } from '../link';

/**
 * @figures `story`
 * @testids `story-NAME`, for `dictionary`, `channel`, `hiero`, `rnn`, `attention` and `transformer`
 */
export const storyLink = definePage('/story', {});
