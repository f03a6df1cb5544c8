/** The lessons' examples, as the build found them on the shipped models. */
import type { Facts } from '../../messages/lesson-facts';
import { listedAs } from '../../services/published/short-list';
import { longExample } from '../../state/examples';
import found from './found.json' with { type: 'json' };

const { source: sentence, reference } = longExample;

export const facts: Facts = {
  ...found,
  long: { sentence, reference, meaning: reference.slice(0, -1) },
  published: listedAs('google-t5/t5-small')!,
};
