import { AnsweredConnection } from '../../state/first-answers';
import type { ExploreApi } from '../../workers/explore.worker';

/** The worker that holds the Data page's corpus. */
export const explorer = new AnsweredConnection<ExploreApi>(
  'explore',
  () => new Worker(new URL('../../workers/explore.worker.ts', import.meta.url), { type: 'module' }),
);
