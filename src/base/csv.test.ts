import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { toCsv } from './csv';

const readBack = (rows) => Papa.parse(toCsv(rows), { delimiter: ',', newline: '\r\n' }).data.slice(0, -1);

it('quotes what needs it, keeps numbers as numbers, and marks the file as UTF-8', () => {
  expect(toCsv([['他说, "hi"', -1.5, null, undefined]])).toBe('\uFEFF"他说, ""hi""",-1.5,,\r\n');
});

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '=1\n+2', '\n=1'])(
  'keeps %j from being a formula',
  (text) => {
    expect(readBack([['a', text]])).toEqual([['a', `'${text}`]]);
  },
);

it('gives any text back, at most behind an apostrophe', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'a=+-@,;" \t\r\n茶') });
  fc.assert(
    fc.property(texts, (text) => {
      const [[, cell]] = readBack([['a', text]]);
      expect([text, `'${text}`]).toContain(cell);
      expect(cell.trimStart()).not.toMatch(/^[=+\-@]/);
    }),
    { seed: 1 },
  );
});
