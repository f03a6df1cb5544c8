import { lazy, type ComponentType } from 'react';
import type { messages } from '../messages';
import { TranslatePage } from '../pages/translate/translate-page';
import { watchPart } from '../workers/app-parts';
import { isolate } from './isolation';

export interface Route {
  path: string;
  /** Its area of the catalogue, which has its `name` and its `title`. */
  area:
    | 'translate'
    | 'train'
    | 'attention'
    | 'heads'
    | 'outside'
    | 'search'
    | 'align'
    | 'statistical'
    | 'rules'
    | 'lessons'
    | 'lecture'
    | 'bleu'
    | 'compare'
    | 'data'
    | 'library'
    | 'gallery';
  /** Where it stands under Explore. A page with no group has its own entry. */
  group?: keyof typeof messages.ui.navigation.groups | 'unlisted';
  Page: ComponentType;
}

function onDemand<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await watchPart(load()))[name] }));
}

export const routes: Route[] = [
  { path: '/', area: 'translate', Page: TranslatePage },
  {
    path: '/train',
    area: 'train',
    Page: onDemand(() => isolate().then(() => import('../pages/train/train-page')), 'TrainPage'),
  },
  {
    path: '/lessons',
    area: 'lessons',
    Page: onDemand(() => import('../pages/lessons/lessons-page'), 'LessonsPage'),
  },
  {
    path: '/attention',
    area: 'attention',
    group: 'neural',
    Page: onDemand(() => import('../pages/attention/attention-page'), 'AttentionPage'),
  },
  {
    path: '/heads',
    area: 'heads',
    group: 'neural',
    Page: onDemand(() => import('../pages/heads/heads-page'), 'HeadsPage'),
  },
  {
    path: '/search',
    area: 'search',
    group: 'neural',
    Page: onDemand(() => import('../pages/search/search-page'), 'SearchPage'),
  },
  {
    path: '/outside',
    area: 'outside',
    group: 'neural',
    Page: onDemand(() => import('../pages/outside/outside-page'), 'OutsidePage'),
  },
  {
    path: '/align',
    area: 'align',
    group: 'statistical',
    Page: onDemand(() => import('../pages/align/align-page'), 'AlignPage'),
  },
  {
    path: '/statistical',
    area: 'statistical',
    group: 'statistical',
    Page: onDemand(() => import('../pages/statistical/statistical-page'), 'StatisticalPage'),
  },
  {
    path: '/rules',
    area: 'rules',
    group: 'statistical',
    Page: onDemand(() => import('../pages/rules/rules-page'), 'RulesPage'),
  },
  {
    path: '/bleu',
    area: 'bleu',
    group: 'evaluation',
    Page: onDemand(() => import('../pages/bleu/bleu-page'), 'BleuPage'),
  },
  {
    path: '/compare',
    area: 'compare',
    group: 'evaluation',
    Page: onDemand(() => isolate().then(() => import('../pages/compare/compare-page')), 'ComparePage'),
  },
  {
    path: '/lecture',
    area: 'lecture',
    group: 'unlisted',
    // Any reload for threads happens now, and not in front of the audience.
    Page: onDemand(() => isolate().then(() => import('../pages/lecture/lecture-page')), 'LecturePage'),
  },
  {
    path: '/gallery',
    area: 'gallery',
    group: 'unlisted',
    Page: onDemand(() => import('../pages/gallery/gallery-page'), 'GalleryPage'),
  },
  {
    path: '/data',
    area: 'data',
    group: 'data',
    Page: onDemand(() => import('../pages/data/data-page'), 'DataPage'),
  },
  {
    path: '/library',
    area: 'library',
    group: 'data',
    Page: onDemand(() => import('../pages/library/library-page'), 'LibraryPage'),
  },
];
