import { expect, it } from 'vitest';
import { meet } from '../../../scripts/examples/need';
import { fill, referencesOf } from '../../../scripts/examples/templates';

const lab = { wasTrainedOn: async (sentence) => sentence === 'Seen' };
const poolOf = (...sources) => sources.map((source) => ({ source, english: '' }));
const long = (pool, preferred) => ({
  about: 'it is long',
  ...{ pool, preferred },
  test: async ({ source }) => source.length > 3 && source,
});

it('takes the first hit that is new to the model, or a preferred one soon after it', async () => {
  const pool = poolOf('No', 'Seen', 'First', 'Best', ...Array(50).fill('No'), 'Late');
  const needs = Object.fromEntries(
    [undefined, 'Best', 'Late'].map((best) => [best, long(pool, best && ((facts) => facts === best))]),
  );
  expect(Object.values((await meet({ file: needs }, lab)).file)).toEqual(['First', 'Best', 'First']);
});

it('names every need that is unmet', async () => {
  const files = {
    a: { one: long(poolOf('No')), met: long(poolOf('Long')) },
    b: { two: long(poolOf('Seen')) },
  };
  await expect(meet(files, lab)).rejects.toThrow(/one: none of 1 .* it is long\.\n {2}two: /);
});

it('fills templates on both sides, with the first phrases first', () => {
  const pool = fill('{who} dort.={who} (sleeps|is (sound |)asleep).', { who: 'il=he; elle=she' });
  expect(pool.map(({ source }) => source)).toEqual(['Il dort.', 'Elle dort.']);
  expect(referencesOf(pool[0])).toEqual(['He sleeps.', 'He is sound asleep.', 'He is asleep.']);
});
