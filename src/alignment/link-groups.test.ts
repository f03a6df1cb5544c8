import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../base/arrays';
import { groupLinks, keepExpressible } from './link-groups';
import { linkPresets } from './presets';
import { linksOf, randomLinks } from './test-corpus';

it('names each kind, and the directions that can express it', () => {
  const groups = groupLinks(linksOf('0-0 1-1 1-3 2-2 3-2 4-4 5-4 5-5'), 7, 7);
  expect(
    groups.map(({ kind, sources, targets, expressible }) => [
      kind,
      sources,
      targets,
      expressible.forward,
      expressible.reverse,
    ]),
  ).toEqual([
    ['one-to-one', [0], [0], true, true],
    ['one-to-many', [1], [1, 3], true, false],
    ['many-to-one', [2, 3], [2], false, true],
    ['many-to-many', [4, 5], [4, 5], false, false],
    ['unlinked', [6], [], true, true],
    ['unlinked', [], [6], true, true],
  ]);
});

it('puts each word in one group, with all its links', () => {
  const property = fc.property(randomLinks, (links) => {
    const groups = groupLinks(links, 6, 6);
    for (const side of ['sources', 'targets'])
      expect(groups.flatMap((group) => group[side]).sort()).toEqual(range(6));
    for (const link of links) {
      const group = groups.find(({ targets }) => targets.includes(link[1]));
      expect(group.links).toContainEqual(link);
    }
  });
  fc.assert(property, { seed: 7 });
});

it.each(Object.entries(linkPresets))(
  'the preset %s shows its kind, and a direction loses only what it cannot express',
  (name, { sourceWords, targetWords, links }) => {
    const groupsOf = (some) => groupLinks(some, sourceWords.length, targetWords.length);
    expect(groupsOf(links).map(({ kind }) => kind)).toContain(name === 'reordering' ? 'one-to-one' : name);
    for (const direction of ['forward', 'reverse']) {
      const kept = keepExpressible(links, direction);
      const isWhole = (some) => groupsOf(some).every(({ expressible }) => expressible[direction]);
      expect(isWhole(kept)).toBe(true);
      expect(kept.length === links.length).toBe(isWhole(links));
    }
  },
);
