import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { beamSearch } from './beam';
import { beatsGreedy, lengthChangesWinner } from './contrasts';
import { exhaustiveSearch } from './exhaustive';
import { lectureWords, searchLecture } from './lecture';
import { graft, scorePath, stepsTo } from './paths';
import { likeliest } from './scorer';
import { tableScorer } from './table-scorer';
import { finalScore, tokensTo } from './trace';
import { judgeReference } from './verdict';

/** Searches over a table of probabilities. */
function model(rows) {
  const scorer = tableScorer(
    Object.entries(rows).map(([prefix, next]) => [
      prefix,
      Object.entries(next).map(([word, p]) => [word, Math.log(p)]),
    ]),
  );
  const settingsOf = (chosen) => ({ width: 2, normalize: true, stepLimit: 10, ...chosen });
  const spell = (tokens) => tokens.map((token) => scorer.words[token]).join(' ');
  const search = (chosen) => beamSearch(scorer, '', settingsOf(chosen));
  const steps = (text) =>
    scorePath(
      scorer,
      '',
      text.split(' ').map((word) => scorer.words.indexOf(word)),
    );
  return {
    scorer,
    spell,
    search,
    steps,
    text: (trace, id = trace.winner) => spell(tokensTo(trace, id)),
    judge: async (text, chosen, texts) =>
      judgeReference(await search(chosen), await steps(text), settingsOf(chosen), texts),
  };
}

const toy = model({
  '': { END: 0.5, a: 0.4, b: 0.1 },
  a: { b: 0.9, END: 0.1 },
  b: { END: 1 },
  'a b': { END: 1 },
});

/** The likeliest first word leads to the poorer sentences. */
const trap = model({
  '': { a: 0.5, b: 0.45, c: 0.05 },
  a: { a: 0.4, b: 0.35, c: 0.25 },
  b: { c: 1 },
  c: { END: 1 },
  ...Object.fromEntries(['a a', 'a b', 'a c', 'b c'].map((prefix) => [prefix, { END: 1 }])),
});

describe('beam search', () => {
  it('prefers "a b" per token and the empty sentence by raw score', async () => {
    const normalized = await toy.search();
    expect(toy.text(normalized)).toBe('a b END');
    expect(finalScore(normalized.nodes[normalized.winner], true)).toBeCloseTo(-0.3406, 4);
    expect(toy.text(await toy.search({ normalize: false }))).toBe('END');
    expect(lengthChangesWinner(normalized)).toBe(true);
  });

  it('is greedy at width 1', async () => {
    expect(toy.text(await toy.search({ width: 1 }))).toBe('END');
    expect(trap.text(await trap.search({ width: 1 }))).toBe('a a END');
  });

  it.each([undefined, 10])(
    'finds all four sentences at width 10, each with one END (finish count %s)',
    async (finishCount) => {
      const trace = await toy.search({ width: 10, finishCount });
      expect(trace.finalists.map((id) => toy.text(trace, id)).sort()).toEqual([
        'END',
        'a END',
        'a b END',
        'b END',
      ]);
      expect(sum(trace.finalists.map((id) => Math.exp(trace.nodes[id].score)))).toBeCloseTo(1, 12);
    },
  );

  it('narrows as hypotheses finish, unless a finish count holds the width', async () => {
    const finalists = async (chosen) => {
      const trace = await toy.search(chosen);
      return trace.finalists.map((id) => toy.text(trace, id));
    };
    expect(await finalists()).toEqual(['END', 'a b END']);
    expect(await finalists({ finishCount: 3 })).toEqual(['END', 'a END', 'a b END']);
    expect(await finalists({ finishCount: 1 })).toEqual(['END']);
  });

  it('gives the best unfinished hypothesis at the step limit only if none finished', async () => {
    expect(trap.text(await trap.search({ stepLimit: 2 }))).toBe('b c');
    expect(toy.text(await toy.search({ stepLimit: 2 }))).toBe('END');
  });

  it('refuses a model that allows no token', async () => {
    await expect(model({}).search()).rejects.toThrow(/no word a probability/);
  });

  it('knows when it has beaten greedy search', async () => {
    const [beam, greedy] = [await trap.search(), await trap.search({ width: 1 })];
    expect([trap.text(beam), beam.expansions, greedy.expansions]).toEqual(['b c END', 5, 3]);
    expect(beatsGreedy(beam, greedy, true)).toBe(true);
    expect(beatsGreedy(greedy, greedy, true)).toBe(false);
    expect(beatsGreedy(await toy.search(), await toy.search({ width: 1 }), false)).toBe(false);
    expect(lengthChangesWinner(beam)).toBe(false);
  });

  it('picks the likeliest tokens as a stable sort would', () => {
    const values = fc.array(fc.constantFrom(-Infinity, NaN, -3, -2, -1, 0));
    const property = fc.property(values, fc.integer({ min: 1, max: 6 }), (scores, count) => {
      const possible = [...scores.keys()].filter((token) => scores[token] > -Infinity);
      expect(likeliest(scores, count)).toEqual(
        possible.sort((a, b) => scores[b] - scores[a]).slice(0, count),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the lecture’s example', () => {
  const sentence = (trace) =>
    tokensTo(trace, trace.winner)
      .map((token) => lectureWords[token])
      .join(' ');

  it('has the lecture’s cumulative scores, and keeps what the lecture keeps', async () => {
    const { nodes } = await searchLecture(2);
    const step = (depth) =>
      nodes
        .filter((node) => node.depth === depth)
        .sort((a, b) => b.score - a.score)
        .map(
          ({ token, score, fate }) =>
            `${lectureWords[token]} ${score.toFixed(1)}${fate === 'kept' ? '*' : ''}`,
        )
        .join(', ');
    expect([1, 2, 3, 4, 5, 6].map(step)).toEqual([
      'he -0.7*, I -0.9*',
      'was -1.6*, hit -1.7*, got -1.8, struck -2.9',
      'me -2.5*, a -2.8*, hit -2.9, struck -3.8',
      'with -3.3*, pie -3.4*, on -3.5, tart -4.0',
      'a -3.7*, one -4.3*, with -4.5, in -4.8',
      'pie -4.3*, tart -4.6*, pie -5.0, tart -5.3',
    ]);
  });

  it.each([1, 2])('ends in the same sentence at width %i', async (width) => {
    expect(sentence(await searchLecture(width))).toBe('he hit me with a pie');
  });
});

describe('exhaustive search', () => {
  const run = ({ scorer }, chosen, goesOn) =>
    exhaustiveSearch(scorer, '', { stepLimit: 10, budget: 100, ...chosen }, goesOn);

  it('may return the empty sentence, and looks no further once nothing can beat it', async () => {
    expect(await run(toy)).toEqual({
      best: { tokens: [toy.scorer.end], score: Math.log(0.5) },
      expansions: 1,
      complete: true,
    });
  });

  it('finds what greedy search misses, on a budget that is just enough', async () => {
    const { best, complete, expansions } = await run(trap, { budget: 5 });
    expect([trap.spell(best.tokens), complete, expansions]).toEqual(['b c END', true, 5]);
  });

  it('says when it ran out or was stopped, and keeps the best so far', async () => {
    for (const { best, complete, expansions } of [
      await run(trap, { budget: 4 }),
      await run(trap, {}, (done) => done < 4),
    ])
      expect([trap.spell(best.tokens), complete, expansions]).toEqual(['a a END', false, 4]);
  });

  it('keeps to the step limit', async () => {
    expect(trap.spell((await run(trap, { stepLimit: 2 })).best.tokens)).toBe('c END');
    expect(await run(trap, { stepLimit: 1 })).toEqual({ expansions: 1, complete: true });
  });
});

describe('a reference', () => {
  it.each([
    ['b c END', {}, 'found', undefined],
    ['a a END', {}, 'modelError', undefined],
    ['a b END', {}, 'modelError', { step: 2, how: 'pruned' }],
    ['a c END', {}, 'modelError', { step: 2, how: 'unlisted' }],
    ['b c END', { width: 1 }, 'searchError', { step: 1, how: 'unlisted' }],
    ['b a END', {}, 'impossible', { step: 2, how: 'unlisted' }],
    ['b c END', { stepLimit: 2 }, 'tooLong', { step: 2, how: 'stopped' }],
    ['c END', { stepLimit: 2 }, 'searchError', { step: 1, how: 'unlisted' }],
  ])('%s with %o is judged %s', async (reference, settings, kind, departure) => {
    expect(await trap.judge(reference, settings)).toMatchObject({ kind, departure });
  });

  it.each([
    ['Giraffes.', {}, 'found'],
    ['Giraffes', {}, 'sameWords'],
    ['Lions.', {}, 'modelError'],
    ['Giraffes.', { stepLimit: 1 }, 'tooLong'],
  ])('in other tokens, is compared as text: %s with %o is %s', async (reference, settings, kind) => {
    expect((await trap.judge('a c END', settings, { reference, output: 'Giraffes.' })).kind).toBe(kind);
  });

  it('is judged by the score that chose the winner', async () => {
    expect((await toy.judge('a b END', { width: 1 })).kind).toBe('searchError');
    expect(await toy.judge('a b END', { width: 1, normalize: false })).toMatchObject({
      kind: 'modelError',
      referenceScore: expect.closeTo(Math.log(0.36), 12),
      outputScore: Math.log(0.5),
    });
  });

  it('has each token’s rank, and each step’s worst kept score', async () => {
    expect((await trap.steps('a c END')).map(({ rank }) => rank)).toEqual([1, 3, 1]);
    const { cutoffs } = await trap.judge('a c END');
    expect(cutoffs.map(Math.exp)).toEqual([0.45, 0.2, 0.2].map((p) => expect.closeTo(p, 12)));
  });

  it('is grafted on where the tree lacks it, and nowhere else', async () => {
    const trace = await trap.search();
    expect(graft(trace.nodes, stepsTo(trace, trace.winner))).toEqual({
      nodes: trace.nodes,
      tip: trace.winner,
    });
    const grafted = graft(trace.nodes, await trap.steps('a c END'));
    expect(trap.text(grafted, grafted.tip)).toBe('a c END');
    expect(grafted.nodes.slice(trace.nodes.length).map(({ fate }) => fate)).toEqual(['outside', 'outside']);
    expect(grafted.nodes[grafted.tip].score).toBeCloseTo(Math.log(0.125), 12);
    const cut = graft(trace.nodes, await trap.steps('b a END'));
    expect(trap.text(cut, cut.tip)).toBe('b');
  });
});
