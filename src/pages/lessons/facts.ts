/** The lessons' examples, as the build found them on the shipped models. */
import type { Facts } from '../../messages/lesson-facts';
import { longExample } from '../../state/examples';
import found from './found.json' with { type: 'json' };

const { source: sentence, reference } = longExample;

export const facts: Facts = { ...found, long: { sentence, reference, meaning: reference.slice(0, -1) } };
