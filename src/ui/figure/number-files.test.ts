import { expect, test } from 'vitest';
import { createParts } from '../figure-numbers';
import { figureCsv, figureJson } from './number-files';

const table = {
  title: 'Scores',
  columns: ['=word', 'score'],
  rows: [
    ['-1+2', -0.5],
    ['a,"b"', -Infinity],
  ],
};
const figureOf = (...tables) => {
  const parts = createParts();
  parts.setState(new Map(tables.map((each, at) => [String(at), () => each])), true);
  return { id: 'scores', title: 'How good?', parts };
};

test('CSV keeps numbers as numbers, and text from being run', async () => {
  expect(await figureCsv(figureOf(table))).toBe(
    `\ufeff"'=word",score\r\n"'-1+2",-0.5\r\n"a,""b""",-Infinity\r\n`,
  );
});

test('several tables are parted by a blank line, and twins are numbered', async () => {
  const lines = (await figureCsv(figureOf(table, { ...table }))).slice(1).split('\r\n');
  expect([lines[0], lines[4], lines[5]]).toEqual(['Scores (1)', '', 'Scores (2)']);
});

test('a panel’s own numbers replace those of its charts', async () => {
  const numbers = async () => ({ columns: ['n'], rows: [[1]] });
  expect(await figureCsv({ ...figureOf(table), numbers })).toBe('\ufeffn\r\n1\r\n');
});

test('JSON has its version, and keeps text and infinities', async () => {
  expect(JSON.parse(await figureJson(figureOf(table), '#/?solo=scores'))).toEqual({
    ...{
      format: 'attention-lab-figure',
      version: 1,
      id: 'scores',
      title: 'How good?',
      link: '#/?solo=scores',
    },
    tables: [{ ...table, rows: [table.rows[0], ['a,"b"', '-Infinity']] }],
  });
});
