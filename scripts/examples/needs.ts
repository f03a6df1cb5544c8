/** Every need, by the file that its facts are written to. */
import type { Facts } from '../../src/messages/lesson-facts';
import type { Need, Needs } from './need';
import { divided, flattened, longExample, look, sharp } from './needs/attention';
import * as decoder from './needs/decoder';
import * as failures from './needs/failures';
import { brevity, contrasts, trap, varied } from './needs/search';
import { reordered } from './needs/statistical';
import * as transformer from './needs/transformer';
import { ambiguousChinese, ambiguousFrench } from './pools/ambiguous';

const lessons: Needs<Omit<Facts, 'long' | 'published'>> = {
  ...{ look, sharp, divided, flattened, trap, brevity, varied, reordered },
  ...decoder,
  ...failures,
  ...transformer,
};

export const needsByFile: Record<string, Record<string, Need<unknown>>> = {
  'src/pages/lessons/found.json': lessons,
  'src/pages/search/found.zh-en.json': contrasts('zh-en', ambiguousChinese),
  'src/pages/search/found.fr-en.json': contrasts('fr-en', ambiguousFrench),
  'src/state/found.json': { longExample },
};
