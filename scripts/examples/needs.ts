/** Every need, by the file that its facts are written to. */
import type { Facts } from '../../src/messages/lesson-facts';
import type { Need, Needs } from './need';
import { divided, flattened, longExample, look, sharp } from './needs/attention';
import * as decoder from './needs/decoder';
import * as failures from './needs/failures';
import { brevity, contrasts, trap } from './needs/search';
import { ambiguousChinese, ambiguousFrench } from './pools/ambiguous';

const lessons: Needs<Omit<Facts, 'long'>> = {
  ...{ look, sharp, divided, flattened, trap, brevity },
  ...decoder,
  ...failures,
};

export const needsByFile: Record<string, Record<string, Need<unknown>>> = {
  'src/pages/lessons/found.json': lessons,
  'src/pages/search/found.zh-en.json': contrasts('zh-en', ambiguousChinese),
  'src/pages/search/found.fr-en.json': contrasts('fr-en', ambiguousFrench),
  'src/state/found.json': { longExample },
};
