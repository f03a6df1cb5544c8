/** Which tests `npm test` runs, and which it leaves to `npm run test:full`. Each test is in one tier. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A browser test is in the full tier unless it has this tag. */
export const QUICK = /@quick/;
/** A unit test is in the quick tier unless its name, or its group's, has one of these marks. */
export const FULL = /@full|needs ATTENTION_LAB_DATA/;

/** The test files in `folder` whose text matches. A runner would have to load a file to learn what it holds. */
export function testFilesWith(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(test|spec)\.tsx?$/.test(name))
    .map((name) => join(folder, name).replaceAll('\\', '/'))
    .filter((path) => pattern.test(readFileSync(path, 'utf8')));
}
