import { definePage } from '../link';

/** The lessons of each route, in order. The first route is the default, and a lesson may stand on both. */
export const ROUTES = {
  transformers: [
    'tour',
    'decoder',
    'bottleneck',
    'kinds',
    'self-attention',
    'heads',
    'positions',
    'search',
    'sampling',
    'bleu',
    'failures',
    'real-heads',
  ],
  history: ['tour', 'words', 'channel', 'alignment', 'bleu', 'decoder', 'bottleneck', 'rules', 'closing'],
} as const;

export type RouteId = keyof typeof ROUTES;
export type LessonId = (typeof ROUTES)[RouteId][number];

/**
 * A lesson's `lesson` and `lessonStep` belong to every page, since it leads through them.
 *
 * @testids `route-ID`, `lesson-ID`, `lessons-finished`, `student-name`, `open-export`, `export-work`, `erase-work`,
 *   `erase-confirm`
 * @testids The guide: `lesson-back`, `lesson-next`, `lesson-show`, `lesson-do`, `lesson-restore`,
 *   `lesson-return`, `lesson-fold`, `lesson-leave`, `lesson-prompt`, `lesson-answer`, `lesson-check`,
 *   `lesson-reveal`, `lesson-reply`, `lesson-fresh`, `lesson-first`
 * @hook `[data-lesson][data-lesson-step]` is the guide, and `[data-lesson-target]` the ringed control. The
 *   reply has `data-outcome`, and a card's `data-state` is `new`, `begun` or `finished`.
 */
export const lessonsLink = definePage('/lessons', {});
