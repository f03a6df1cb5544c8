import { lazy, type ComponentType } from 'react';
import type { messages } from '../messages';
import { TranslatePage } from '../pages/translate/translate-page';

export interface Route {
  path: string;
  /** Its area of the catalogue, which has its `name` and its `title`. */
  area: 'translate' | 'train' | 'attention' | 'search' | 'align' | 'bleu' | 'compare' | 'gallery';
  /** Where it stands under Explore. A page with no group has its own entry. */
  group?: keyof typeof messages.ui.navigation.groups | 'unlisted';
  Page: ComponentType;
}

export const routes: Route[] = [
  { path: '/', area: 'translate', Page: TranslatePage },
  {
    path: '/train',
    area: 'train',
    Page: lazy(async () => ({ default: (await import('../pages/train/train-page')).TrainPage })),
  },
  {
    path: '/attention',
    area: 'attention',
    group: 'neural',
    Page: lazy(async () => ({ default: (await import('../pages/attention/attention-page')).AttentionPage })),
  },
  {
    path: '/search',
    area: 'search',
    group: 'neural',
    Page: lazy(async () => ({ default: (await import('../pages/search/search-page')).SearchPage })),
  },
  {
    path: '/align',
    area: 'align',
    group: 'statistical',
    Page: lazy(async () => ({ default: (await import('../pages/align/align-page')).AlignPage })),
  },
  {
    path: '/bleu',
    area: 'bleu',
    group: 'evaluation',
    Page: lazy(async () => ({ default: (await import('../pages/bleu/bleu-page')).BleuPage })),
  },
  {
    path: '/compare',
    area: 'compare',
    group: 'evaluation',
    Page: lazy(async () => ({ default: (await import('../pages/compare/compare-page')).ComparePage })),
  },
  {
    path: '/gallery',
    area: 'gallery',
    group: 'unlisted',
    Page: lazy(async () => ({ default: (await import('../pages/gallery/gallery-page')).GalleryPage })),
  },
];
