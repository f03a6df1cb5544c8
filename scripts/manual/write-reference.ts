/** `npm run docs`: brings the reference's link parameters and test hooks up to date. */
import { readFileSync, writeFileSync } from 'node:fs';
import { REFERENCE, withSchemas } from './reference';
import { readSchemas } from './schemas';

writeFileSync(REFERENCE, withSchemas(readFileSync(REFERENCE, 'utf8'), await readSchemas()));
