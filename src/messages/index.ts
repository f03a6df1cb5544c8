/**
 * Every text that a user of the site reads, one file an area. Chinese loads on demand. In the built page an English
 * area loads with the first module that names it, as in `messages.train`: see scripts/split-messages.ts.
 */
import { align } from './en/align';
import { alignment } from './en/alignment';
import { attention } from './en/attention';
import { bleu } from './en/bleu';
import { charts } from './en/charts';
import { checkpoint } from './en/checkpoint';
import { compare } from './en/compare';
import { corpus } from './en/corpus';
import { data } from './en/data';
import { em } from './en/em';
import { errors } from './en/errors';
import { figures } from './en/figures';
import { gallery } from './en/gallery';
import { generated } from './en/generated';
import { glossary } from './en/glossary';
import { heads } from './en/heads';
import { lecture } from './en/lecture';
import { lectures } from './en/lectures';
import { lessons } from './en/lessons';
import { library } from './en/library';
import { loading } from './en/loading';
import { metrics } from './en/metrics';
import { neural } from './en/neural';
import { offline } from './en/offline';
import { outside } from './en/outside';
import { pages } from './en/pages';
import { rules } from './en/rules';
import { sampling } from './en/sampling';
import { search } from './en/search';
import { statistical } from './en/statistical';
import { story } from './en/story';
import { systems } from './en/systems';
import { text } from './en/text';
import { train } from './en/train';
import { translate } from './en/translate';
import { ui } from './en/ui';

/** Read this only for text that is stored, which must not depend on the language. */
export const english = {
  align,
  alignment,
  attention,
  bleu,
  charts,
  checkpoint,
  compare,
  corpus,
  data,
  em,
  errors,
  figures,
  gallery,
  generated,
  glossary,
  heads,
  lecture,
  lectures,
  lessons,
  library,
  loading,
  metrics,
  neural,
  offline,
  outside,
  pages,
  rules,
  sampling,
  search,
  statistical,
  story,
  systems,
  text,
  train,
  translate,
  ui,
};

export type Catalogue = typeof english;

/** The present language's texts. Its areas are replaced when that changes, so read it at the moment of use. */
export const messages: Catalogue = { ...english };
