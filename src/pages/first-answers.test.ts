/** What the build stored against what the services answer now. `npm run setup` writes the files. */
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import '../../scripts/site-in-node';
import { answersFor, firstCalls } from '../../scripts/first-calls';
import { unpack } from '../base/exact-json';
import { setLanguage } from '../messages/language';

const stored = (page) =>
  new Map(
    JSON.parse(readFileSync(`src/pages/${page}/first-answers.json`, 'utf8')).map(([key, answer]) => [
      key,
      unpack(answer),
    ]),
  );

describe('the services answer as they did in the build @full', () => {
  afterAll(() => setLanguage('en'));

  it.each(Object.keys(firstCalls))('on %s', async (page) => {
    // The build's English answers serve every reader. Only a report has names, and its page replaces those.
    await setLanguage(page === 'compare' ? 'en' : 'zh');
    const live = await answersFor(page);
    expect(live.size).toBeGreaterThan(0);
    expect(stored(page)).toStrictEqual(live);
  });
});
