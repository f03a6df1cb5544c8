import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { messages } from '../../messages';
import { beamSearch } from '../../search/beam';
import { PLAIN_SAMPLING } from '../../search/narrow';
import { graft } from '../../search/paths';
import { sampleAll } from '../../search/sample';
import { SMALL_SIZE, textWidth } from '../text-width';
import { layOutTree } from './layout';
import { labelSamples } from './samples';
import { countFrames, labelTree, lineage, momentAt, pruneFrame } from './tree';

const labels = [
  'END',
  'a',
  '。',
  '满意',
  'WWW',
  'internationalisation',
  '<b>',
  '😀',
  ...range(22).map(String),
];

/** A search over random scores, with a random path laid over it. */
async function randomTree(seed, width, stepLimit, endCost = 0) {
  const random = new Random(seed);
  const expansion = () => ({
    logProbabilities: labels.map((_, token) => -9 * random.next() - (token ? 0 : endCost)),
    follow: () => null,
  });
  const trace = await beamSearch({ end: 0, expand: async (states) => states.map(expansion) }, null, {
    width,
    normalize: true,
    stepLimit,
  });
  const path = range(1 + random.integer(stepLimit + 3)).map(() => ({
    token: 1 + random.integer(29),
    logProbability: -50,
  }));
  const { nodes, tip } = graft(trace.nodes, path);
  const pinned = [tip, random.integer(nodes.length)];
  return { tree: labelTree(nodes, trace.winner, (token) => labels[token]), pinned };
}

function faultsOf(tree, options) {
  const { boxes, columns, size, width, height } = layOutTree(tree, options);
  const faults = [];
  const placed = [...boxes];
  const needed = new Set(options.pinned.flatMap((id) => [...lineage(tree, id)]));
  for (const { id, fate } of tree.nodes) {
    if ((fate !== 'pruned' || needed.has(id)) && !boxes.has(id)) faults.push(`${id} is folded`);
  }
  placed.forEach(([id, a], index) => {
    const { label, score, parent } = tree.nodes[id];
    const texts = [textWidth(label, size.wordSize), textWidth(messages.search.score(score), SMALL_SIZE)];
    if (id && (size.stacked ? Math.max(...texts) : sum(texts)) > a.width) faults.push(`${id} is too narrow`);
    if (a.x < 0 || a.y < 0 || a.x + a.width > width || a.y + a.height > height)
      faults.push(`${id} is clipped`);
    if (id && boxes.get(parent).x + boxes.get(parent).width >= a.x)
      faults.push(`${id} is not after its parent`);
    for (const [other, b] of placed.slice(0, index)) {
      if (a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height)
        faults.push(`${id} overlaps ${other}`);
      const crosses =
        id && a.x === b.x && (a.y - b.y) * (boxes.get(parent).y - boxes.get(tree.nodes[other].parent).y) < 0;
      if (crosses) faults.push(`the edges of ${id} and ${other} cross`);
    }
  });
  const folded = sum(columns.map(({ depth, overflow }) => (depth === options.unfolded ? 0 : overflow)));
  if (boxes.size + folded !== tree.nodes.length) faults.push('a node is neither drawn nor counted');
  return faults;
}

it('never overlaps, clips or loses a node @full', async () => {
  const whole = (min, max) => fc.integer({ min, max });
  const view = fc.record({ compact: fc.boolean(), available: whole(0, 3000), unfolded: whole(0, 12) });
  const property = fc.asyncProperty(
    fc.nat(),
    whole(1, 20),
    whole(1, 30),
    view,
    async (seed, width, steps, options) => {
      const { tree, pinned } = await randomTree(seed, width, steps);
      expect(faultsOf(tree, { ...options, pinned })).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

it.each([10, 20])('folds a beam of %i over 30 steps to a screen’s height', async (width) => {
  const { tree, pinned } = await randomTree(1, width, 30, 100);
  expect(momentAt(tree, Infinity).step).toBe(30);
  expect(faultsOf(tree, { pinned })).toEqual([]);
  expect(layOutTree(tree, { pinned }).height).toBeLessThan(900);
});

it('moves nothing when a drawn node is selected', async () => {
  const { tree } = await randomTree(2, 6, 8);
  const { boxes } = layOutTree(tree);
  for (const id of boxes.keys()) expect(layOutTree(tree, { pinned: [id] }).boxes).toEqual(boxes);
});

it('plays each step as expand and then prune, and ends by tracing back', async () => {
  const { tree } = await randomTree(3, 2, 2, 100);
  const moments = range(countFrames(tree)).map((frame) => Object.values(momentAt(tree, frame)).join(' '));
  expect(moments).toEqual(['1 expand', '1 prune', '2 expand', '2 prune', '2 done']);
  expect(moments[pruneFrame(2)]).toBe('2 prune');
});

it('gives each different sample a line of its own, within the figure', async () => {
  const expansion = { logProbabilities: [-2, -0.5, -1.5, -3], follow: () => null };
  const scorer = { end: 0, expand: async (states) => states.map(() => expansion) };
  for (const draws of [2, 10, 50]) {
    const [trace] = await sampleAll(
      scorer,
      [{ start: null, seeds: range(draws), stepLimit: 6 }],
      PLAIN_SAMPLING,
    );
    const tree = labelSamples(trace, trace.nodes, trace.samples[0], (token) => labels[token]);
    const { boxes, height, size } = layOutTree(tree);
    const lines = [...new Set(trace.samples)].map((id) => boxes.get(id).y).sort((a, b) => a - b);
    expect(lines).toEqual(lines.map((_, row) => boxes.get(0).y + row * size.pitch));
    expect(lines.at(-1) + size.height).toBeLessThanOrEqual(height);
    expect(new Set([...boxes.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(tree.nodes.length);
  }
});
