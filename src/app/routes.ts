import { lazy, type ComponentType } from 'react';
import type { messages } from '../messages';
import { TranslatePage } from '../pages/translate/translate-page';
import { useLink } from '../state/link';
import { attentionLink } from '../state/links/attention';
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
    | 'story'
    | 'align'
    | 'statistical'
    | 'rules'
    | 'lessons'
    | 'lecture'
    | 'bleu'
    | 'compare'
    | 'data'
    | 'library'
    | 'glossary'
    | 'gallery';
  /** Where it stands under Explore. A page with no group has its own tab. */
  group?: keyof typeof messages.ui.navigation.groups | 'first' | 'unlisted';
  /** Whether a link's view shows the current model. Only then does the Model menu stand in the top bar. */
  usesModel?(link: URLSearchParams): boolean;
  Page: ComponentType;
}

function onDemand<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await watchPart(load()))[name] }));
}

const always = (): boolean => true;

export const routes: Route[] = [
  { path: '/', area: 'translate', usesModel: always, Page: TranslatePage },
  {
    path: '/attention',
    area: 'attention',
    usesModel: (link) => !attentionLink.read(`?${link}`).contrast,
    Page: onDemand(() => import('../pages/attention/attention-page'), 'AttentionPage'),
  },
  {
    path: '/heads',
    area: 'heads',
    usesModel: always,
    Page: onDemand(() => import('../pages/heads/heads-page'), 'HeadsPage'),
  },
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
    path: '/search',
    area: 'search',
    group: 'neural',
    usesModel: (link) => link.get('preset') !== 'lecture',
    Page: onDemand(() => import('../pages/search/search-page'), 'SearchPage'),
  },
  {
    path: '/outside',
    area: 'outside',
    group: 'neural',
    Page: onDemand(() => import('../pages/outside/outside-page'), 'OutsidePage'),
  },
  {
    path: '/story',
    area: 'story',
    group: 'first',
    Page: onDemand(() => import('../pages/story/story-page'), 'StoryPage'),
  },
  {
    path: '/align',
    area: 'align',
    group: 'statistical',
    usesModel: (link) => link.get('view') === 'attention',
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
    usesModel: (link) =>
      link.get('from') === 'model' && !link.has('system') && (link.get('mode') ?? 'sentence') === 'sentence',
    Page: onDemand(() => import('../pages/bleu/bleu-page'), 'BleuPage'),
  },
  {
    path: '/compare',
    area: 'compare',
    group: 'evaluation',
    usesModel: (link) => link.get('mode') === 'errors' && !link.has('report') && !link.has('notes'),
    Page: onDemand(() => isolate().then(() => import('../pages/compare/compare-page')), 'ComparePage'),
  },
  {
    path: '/lecture',
    area: 'lecture',
    group: 'course',
    // Any reload for threads happens now, and not in front of the audience.
    Page: onDemand(() => isolate().then(() => import('../pages/lecture/lecture-page')), 'LecturePage'),
  },
  {
    path: '/glossary',
    area: 'glossary',
    group: 'course',
    Page: onDemand(() => import('../pages/glossary/glossary-page'), 'GlossaryPage'),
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

export const routeAt = (path: string): Route | undefined => routes.find((route) => route.path === path);

export const useShowsModel = (): boolean =>
  useLink(({ path, parameters }) => routeAt(path)?.usesModel?.(parameters) ?? false);
