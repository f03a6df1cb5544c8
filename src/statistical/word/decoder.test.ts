import { describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { LanguageModel } from '../language-model/language-model';
import { countNgrams } from '../language-model/ngram-counts';
import { searchLattice, type SearchSettings } from './decoder';
import {
  FEATURES,
  featuresOfPath,
  weigh,
  wordsOfPath,
  type Features,
  type Lattice,
  type Step,
} from './lattice';
import { bestPaths } from './n-best';
import { reachOf, WIDEST_JUMP } from './reordering';
import { coveredBy, traceSearch } from './trace';

const SIZE = 5;

function randomCase(seed: number, length: number) {
  const random = new Random(seed);
  const ids = (count: number) => range(count).map(() => random.integer(SIZE));
  const phrase = (count: number) => {
    const drawn = ids(count);
    return { ids: drawn, words: drawn.map(String), channel: 0.05 + 0.9 * random.next() };
  };
  const lattice: Lattice = {
    columns: range(length).map(() => ({
      word: 'x',
      unknown: false,
      candidates: range(1 + random.integer(2)).map(() => ({
        ...phrase(random.integer(3)),
        direct: 0.1 + 0.9 * random.next(),
      })),
    })),
    insertions: range(length > 3 ? 1 : 2).map(() => phrase(1 + random.integer(2))),
    reordering: {
      jumps: range(2 * WIDEST_JUMP + 1).map(() => -3 * random.next()),
      reach: 1 + random.integer(4),
    },
  };
  const text = range(12).map(() => ids(random.integer(6)));
  const model = new LanguageModel(countNgrams(text, SIZE), 1 + random.integer(4));
  const weights = Object.fromEntries(FEATURES.map((name) => [name, 3 * random.next() - 1])) as Features;
  const settings: SearchSettings = {
    weights: { ...weights, language: Math.max(0, weights.language) },
    beam: Infinity,
    reach: lattice.reordering.reach,
    insertions: Infinity,
    recombine: true,
    futureCost: true,
  };
  const score = (path: Step[]) => weigh(featuresOfPath(lattice, model, path), settings.weights);
  return { lattice, model, settings, score };
}

function everyPath(lattice: Lattice, path: Step[] = []): Step[][] {
  if (path.length === lattice.columns.length) return [path];
  const left = range(lattice.columns.length).filter((column) => path.every((step) => step.column !== column));
  return left
    .filter((column) => column < left[0] + lattice.reordering.reach)
    .flatMap((column) =>
      lattice.columns[column].candidates.flatMap(({ ids }, candidate) =>
        [undefined, ...(ids.length ? lattice.insertions.keys() : [])].flatMap((insertion) =>
          everyPath(lattice, [...path, { column, candidate, insertion }]),
        ),
      ),
    );
}

describe('the stack decoder', () => {
  it('with pruning off, lists the best sentences that brute force finds', () => {
    for (const seed of range(80)) {
      const { lattice, model, settings, score } = randomCase(seed, seed % 5);
      const best = new Map<string, number>();
      for (const path of everyPath(lattice)) {
        const text = wordsOfPath(lattice, path).join(' ');
        best.set(text, Math.max(best.get(text) ?? -Infinity, score(path)));
      }
      const expected = [...best.values()].sort((a, b) => b - a).slice(0, 15);
      for (const recombine of lattice.columns.length < 4 ? [true, false] : [true]) {
        const stacks = searchLattice(lattice, model, { ...settings, recombine });
        const found = bestPaths(lattice, stacks, 15);
        expect(found.map(score)).toEqual(expected.map((value) => expect.closeTo(value, 9)));
        expect(new Set(found.map((path) => wordsOfPath(lattice, path).join(' '))).size).toBe(found.length);
        if (found[0].length > 0) expect(stacks.at(-1)!.kept[0].score).toBeCloseTo(expected[0], 9);
      }
    }
  });

  it('covers each word once and within reach, whatever it prunes', () => {
    for (const seed of range(20)) {
      const { lattice, model, settings } = randomCase(seed, 45);
      const reach = 1 + ((seed * 7) % 30);
      const stacks = searchLattice(lattice, model, {
        ...settings,
        reach,
        beam: 1 + (seed % 3),
        insertions: 1,
      });
      const columns = bestPaths(lattice, stacks, 1)[0].map((step) => step.column);
      expect(columns.toSorted((a, b) => a - b)).toEqual(range(45));
      expect(reachOf(columns)).toBeLessThanOrEqual(reach);
    }
  });

  it('finds better paths in small stacks with a future cost than without', () => {
    const total = (futureCost: boolean) =>
      sum(
        range(60).map((seed) => {
          const { lattice, model, settings } = randomCase(seed, 8);
          return searchLattice(lattice, model, { ...settings, beam: 2, futureCost }).at(-1)!.kept[0].score;
        }),
      );
    expect(total(true)).toBeGreaterThan(total(false));
  });

  it('records the search that it runs unrecorded', () => {
    let merges = 0;
    for (const seed of range(30)) {
      const { lattice, model, score, ...rest } = randomCase(seed, 6);
      const settings = { ...rest.settings, beam: 3 };
      const { nodes, winner, tallies } = traceSearch(lattice, model, settings);
      const stacks = searchLattice(lattice, model, settings);
      expect(nodes.filter(({ fate }) => fate !== 'pruned').map((node) => node.score)).toEqual(
        stacks.flatMap(({ kept }) => kept.map((hypothesis) => hypothesis.score)),
      );
      expect(tallies.map(({ kept }) => kept)).toEqual(stacks.slice(1).map(({ kept }) => kept.length));
      expect(coveredBy(nodes, winner)).toHaveLength(6);
      const stepsTo = (id: number): Step[] => (id ? [...stepsTo(nodes[id].parent), nodes[id].step] : []);
      for (const { id, mergedInto, score: recorded } of nodes) {
        expect(recorded).toBeCloseTo(score(stepsTo(id)), 9);
        if (mergedInto === undefined) continue;
        merges++;
        expect(coveredBy(nodes, mergedInto).sort()).toEqual(coveredBy(nodes, id).sort());
        expect(nodes[mergedInto].score).toBeGreaterThanOrEqual(recorded);
      }
    }
    expect(merges).toBeGreaterThan(0);
  });
});
