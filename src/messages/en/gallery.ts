import { pages } from './pages';

export const gallery = {
  ...pages.gallery,
  intro:
    'For contributors: an example of every chart, some on made-up numbers. These are the snapshot tests.',
};
