/** Zod, told before any schema exists not to try `eval`, which the site's security policy forbids. */
import { config } from 'zod';

config({ jitless: true });

export * as z from 'zod';
