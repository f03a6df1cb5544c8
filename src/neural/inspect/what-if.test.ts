import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../../base/arrays';
import { changedWeights, UNCHANGED, withChosen, withDragged } from './what-if';

const scores = Float32Array.from([1, 3, 6], Math.log);
const drag = (position, weight, step = 0) => ({ step, position, weight });

it.each([
  ['nothing', {}, [0.1, 0.3, 0.6]],
  ['a mask', { masked: [2] }, [0.25, 0.75, 0]],
  ['a mask on everything', { masked: [0, 1, 2] }, [0, 0, 0]],
  ['a temperature', { temperature: 0.5 }, [1 / 46, 9 / 46, 36 / 46]],
  ['a drag', { dragged: [drag(2, 0.2)] }, [0.2, 0.6, 0.2]],
  ['a drag at another step', { dragged: [drag(2, 0.2, 1)] }, [0.1, 0.3, 0.6]],
  ['a drag from a full bar', { dragged: [drag(0, 1), drag(0, 0.5)] }, [0.5, 0.25, 0.25]],
  ['a drag of a masked word', { masked: [2], dragged: [drag(2, 0.9)] }, [0.25, 0.75, 0]],
  ['a drag of the only open word', { masked: [1, 2], dragged: [drag(0, 0.2)] }, [1, 0, 0]],
  ['places past the sentence', { masked: [7], dragged: [drag(9, 0.5)] }, [0.1, 0.3, 0.6]],
])('weighs scores of ln 1, ln 3 and ln 6 under %s', (_, changes, expected) => {
  expect(changedWeights(scores, { ...UNCHANGED, ...changes }, 0)).toEqual(
    expected.map((weight) => expect.closeTo(weight, 6)),
  );
});

it('always gives a distribution over the open positions', () => {
  const position = fc.integer({ min: 0, max: 4 });
  const whatIfs = fc.record({
    masked: fc.uniqueArray(position, { maxLength: 4 }),
    temperature: fc.constantFrom(0.1, 1, 10),
    dragged: fc.array(fc.tuple(position, fc.nat(100)).map(([at, percent]) => drag(at, percent / 100))),
  });
  const fiveScores = fc.array(fc.integer({ min: -300, max: 300 }), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fiveScores, whatIfs, (values, whatIf) => {
      const weights = changedWeights(Float32Array.from(values), whatIf, 0);
      expect(sum(weights)).toBeCloseTo(1, 9);
      expect(Math.min(...weights)).toBeGreaterThanOrEqual(0);
      for (const at of whatIf.masked) expect(weights[at]).toBe(0);
    }),
    { seed: 1 },
  );
});

it('keeps one entry for the moves of one drag, and forgets what came after a chosen word', () => {
  const moves = [drag(0, 0.3), drag(0, 0.4), drag(1, 0.5), drag(0, 0.6), drag(0, 0.1, 3)];
  const dragged = moves.reduce(
    (whatIf, { step, position, weight }) => withDragged(whatIf, step, position, weight),
    UNCHANGED,
  );
  expect(dragged.dragged).toEqual(moves.slice(1));
  expect(withChosen(withChosen(dragged, 4, 8), 2, 9)).toMatchObject({
    chosen: [{ step: 2, token: 9 }],
    dragged: moves.slice(1, 4),
  });
});
