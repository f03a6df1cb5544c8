import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitLines } from './lines';

it.each([
  ['a\rb\nc\n', ['a b', 'c']],
  ['a\r b\r\nc\r\n', ['a b', 'c']],
  ['a\rb\n', ['a b']],
  ['a\r\r\nb\r\r\n', ['a', 'b']],
  ['a\rb', ['a', 'b']],
  ['a\r\rb\r', ['a', '', 'b']],
  ['a\rb\rc\n', ['a', 'b', 'c']],
  ['a\u2028b\u0085c\n\n', ['a\u2028b\u0085c', '']],
])('splits %j', (text, lines) => expect(splitLines(text)).toEqual(lines));

it('finds as many lines as a text has LFs, whatever CRs they hold', () => {
  const line = fc.string({ unit: fc.constantFrom(...'ab \r') }).map((text) => `${text}x`);
  fc.assert(
    fc.property(fc.array(line, { minLength: 2 }), fc.constantFrom('\n', '\r\n'), (lines, end) => {
      expect(splitLines(lines.join(end) + end)).toHaveLength(lines.length);
    }),
    { seed: 1 },
  );
});
