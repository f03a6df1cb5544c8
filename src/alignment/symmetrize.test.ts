import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareLinks } from './links';
import { symmetrizationSteps, symmetrize } from './symmetrize';
import { linksOf, randomLinks } from './test-corpus';

it.each([
  ['0-0 0-2', '0-0', '0-0'],
  ['0-0 0-1 1-1', '0-0 1-1', '0-0 1-1'],
  ['0-0 1-1 2-2', '0-0 2-2', '0-0 1-1 2-2'],
  ['', '', ''],
])('grow-diag-final-and of %s and %s is %s', (forward, reverse, expected) => {
  expect(symmetrize(linksOf(forward), linksOf(reverse), 'grow-diag-final-and')).toEqual(linksOf(expected));
});

it('tells in which phase each link came, and grows from grown links', () => {
  expect(symmetrizationSteps(linksOf('2-0 2-1 2-2 0-5'), linksOf('2-2 5-4'), 'grow-diag-final-and')).toEqual([
    { link: [2, 2], phase: 'intersect', proposedBy: 'both' },
    { link: [2, 1], phase: 'grow', proposedBy: 'forward', neighbour: [2, 2] },
    { link: [2, 0], phase: 'grow', proposedBy: 'forward', neighbour: [2, 1] },
    { link: [0, 5], phase: 'final', proposedBy: 'forward' },
    { link: [5, 4], phase: 'final', proposedBy: 'reverse' },
  ]);
});

it('nests the four methods, and takes no link twice', () => {
  const property = fc.property(randomLinks, randomLinks, (forward, reverse) => {
    const results = ['intersect', 'grow-diag', 'grow-diag-final-and', 'union'].map((method) => {
      const links = symmetrize(forward, reverse, method);
      expect(symmetrizationSteps(forward, reverse, method)).toHaveLength(links.length);
      return links;
    });
    results.slice(1).forEach((larger, at) => expect(compareLinks(results[at], larger).onlyFirst).toEqual([]));
    expect(new Set(results[3].map(String))).toEqual(new Set([...forward, ...reverse].map(String)));
  });
  fc.assert(property, { seed: 6 });
});
