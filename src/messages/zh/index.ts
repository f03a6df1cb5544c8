import type { Catalogue } from '..';
import { figures } from './figures';
import { lecture } from './lecture';
import { lessons } from './lessons';
import { offline } from './offline';
import { rules } from './rules';
import { statistical } from './statistical';
import { systems } from './systems';

export const chinese: Partial<Catalogue> = {
  figures,
  lecture,
  lessons,
  offline,
  rules,
  statistical,
  systems,
};
