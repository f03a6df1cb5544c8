import type { Catalogue } from '..';
import { align } from './align';
import { alignment } from './alignment';
import { attention } from './attention';
import { bleu } from './bleu';
import { charts } from './charts';
import { checkpoint } from './checkpoint';
import { compare } from './compare';
import { corpus } from './corpus';
import { data } from './data';
import { em } from './em';
import { errors } from './errors';
import { figures } from './figures';
import { gallery } from './gallery';
import { generated } from './generated';
import { glossary } from './glossary';
import { heads } from './heads';
import { lecture } from './lecture';
import { lectures } from './lectures';
import { lessons } from './lessons';
import { library } from './library';
import { loading } from './loading';
import { metrics } from './metrics';
import { neural } from './neural';
import { offline } from './offline';
import { outside } from './outside';
import { pages } from './pages';
import { rules } from './rules';
import { sampling } from './sampling';
import { search } from './search';
import { statistical } from './statistical';
import { story } from './story';
import { systems } from './systems';
import { text } from './text';
import { train } from './train';
import { translate } from './translate';
import { ui } from './ui';

export const chinese: Catalogue = {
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
