import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { formatPath, parsePath, pick } from './path';

const system = await bookSystem();
const lattice = { ...system.lattice(BOOK_SENTENCE), insertions: [{ ids: [0], words: ['so'], channel: 0.5 }] };

it('adds, changes and removes a step', () => {
  const path = pick(pick([], 4, 0), 0, 1);
  expect([path, pick(path, 4, 2), pick(path, 4, 0)].map(formatPath)).toEqual(['4.0-0.1', '4.2-0.1', '0.1']);
});

it('keeps only the steps that the lattice has', () => {
  expect(formatPath(parsePath('0.1.0-9.0-1.7-0.0-x-2.0.5-3.0.0', lattice))).toBe('0.1.0-2.0-3.0');
});

it('reads any link as a path that can be scored', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0012349..-e'), maxLength: 30 }), (written) => {
      const path = parsePath(written, lattice);
      expect(system.score(lattice, path).score).toBeLessThanOrEqual(0);
      expect(parsePath(formatPath(path), lattice)).toEqual(path);
    }),
    { seed: 1 },
  );
});
