/** Every text that a user reads, one file an area. Another language supplies an object of the same type. */
import { alignment } from './en/alignment';
import { cli } from './en/cli';
import { corpus } from './en/corpus';
import { generated } from './en/generated';
import { metrics } from './en/metrics';
import { neural } from './en/neural';
import { text } from './en/text';

export const messages = { alignment, cli, corpus, generated, metrics, neural, text };
