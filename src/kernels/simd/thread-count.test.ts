import { expect, it } from 'vitest';
import { Random } from '../../base/random';
import { ThreadCount } from './thread-count';

/** Runs steps of two phases, whose jobs differ tenfold in cost. Returns the time against that of the best count. */
function simulate(count, costs, steps, random = new Random(1)) {
  let [spent, least] = [0, 0];
  for (let job = 0; job < 200 * steps; job++) {
    const kind = job % 200 < 150 ? 0 : 1;
    const ms = (kind ? 2 : 0.2) * (0.5 + random.next());
    const cost = costs[count.current];
    count.record(kind, 1000, ms * cost);
    spent += ms * cost;
    least += ms * Math.min(...Object.values(costs));
  }
  return spent / least;
}

const idle = { 1: 1, 2: 0.55, 4: 0.3, 8: 0.2 };
const busy = { 1: 1, 2: 1.8, 4: 3, 8: 5 };

it.each([
  ['eight idle cores', idle, 8],
  ['a busy machine', busy, 1],
  ['two cores that claim to be eight', { 1: 1, 2: 0.7, 4: 1.2, 8: 1.2 }, 2],
  ['threads that gain nothing', { 1: 1, 2: 1, 4: 1, 8: 1 }, 1],
])('settles on the fastest count for %s, and loses little in looking', (_, costs, best) => {
  const count = new ThreadCount(8);
  expect(simulate(count, costs, 1000)).toBeLessThan(1.06);
  expect(count.best).toBe(best);
});

it('follows a machine that becomes busy, and then idle again', () => {
  const count = new ThreadCount(8);
  const bests = [idle, busy, idle].map((costs) => (simulate(count, costs, 600), count.best));
  expect(bests).toEqual([8, 1, 8]);
});

it('is not misled by a first turn in which the code was still compiling', () => {
  const count = new ThreadCount(2);
  count.record(0, 1000, 150);
  for (let job = 0; job < 500; job++) {
    count.record(0, 1000, count.current === 1 ? 1.4 : 1);
    expect(count.best).toBe(2);
  }
});

it.each([1, 2, 3, 6, 64])('tries only counts from 1 to %i', (most) => {
  const count = new ThreadCount(most);
  const tried = new Set();
  for (let turn = 0; turn < 500; turn++) {
    tried.add(count.current);
    count.record(0, count.current, 150);
  }
  expect([Math.min(...tried), Math.max(...tried)]).toEqual([1, most]);
});
