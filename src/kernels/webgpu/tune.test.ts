import { expect, test } from 'vitest';
import { classOf, DEFAULT_MATMULS, only, shapeClasses } from './matmul-choice';
import { chooseMatmuls } from './tune';

const timed = (times) =>
  Object.fromEntries(
    shapeClasses.map((shape) => [
      shape,
      { plain: 900, tile8: 900, tile16: 900, tile32: 900, tile64: 900, ...times[shape] },
    ]),
  );

test('each class takes its own fastest variant', () => {
  const microseconds = timed({ small: { plain: 100 }, large: { tile32: 500 } });
  expect(chooseMatmuls(DEFAULT_MATMULS, { wrong: [], microseconds })).toEqual({
    ...DEFAULT_MATMULS,
    small: 'plain',
    large: 'tile32',
  });
});

test('a variant that is only a little faster does not replace the present one', () => {
  const microseconds = timed({ small: { plain: 850 } });
  expect(chooseMatmuls(DEFAULT_MATMULS, { wrong: [], microseconds })).toEqual(DEFAULT_MATMULS);
});

test('a wrong variant is never chosen, however fast, with or without a clock', () => {
  const wrong = ['tile8', 'tile16', 'tile32', 'tile64'];
  for (const microseconds of [undefined, timed({ large: { tile64: 1 } })])
    expect(chooseMatmuls(DEFAULT_MATMULS, { wrong, microseconds })).toEqual(only('plain'));
});

test.each([
  [5, 4000, 'fewRows'],
  [64, 384, 'small'],
  [640, 384, 'medium'],
  [640, 4000, 'large'],
])('an output of %i × %i is %s', (rows, columns, name) => expect(classOf(rows, columns)).toBe(name));
