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

/** A lesson's `lesson` and `lessonStep` belong to every page, since it leads through them. */
export const lessonsLink = definePage('/lessons', {});
