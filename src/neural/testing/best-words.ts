/** For tests in Node and in the browser: a backend must pick exactly the words that a search of the whole row picks. */
import { Random } from '../../base/random';
import type { Kernels } from '../../kernels/kernels';
import { columnsOf } from '../../kernels/matrix';
import { Workspace } from '../../kernels/workspace';
import { readBestWords } from '../layers/output';
import { bestOfRow, joinRows } from '../network';

/** Past a row's end lie scores that would win. */
const PADDING = 3;

const random = new Random(5);
const rowKinds: Record<string, (word: number) => number> = {
  scattered: () => -20 * random.next(),
  'many ties': () => -1 - Math.floor(4 * random.next()),
  'all tied': () => -2,
  rising: (word) => word / 1024 - 70,
  'falling from the special tokens': (word) => -1 - word / 1024,
  'best in one stripe': (word) => (word % 64 === 5 ? -1 - Math.floor(50 * random.next()) : -60),
  'few possible': (word) => (word === 4 || word === 66 ? -3 : word % 2 ? -Infinity : NaN),
  overflowed: () => NaN,
};

export const bestWordsCases = [[4, 1], [7, 1000], [67, 5], [4101, 20], [65_001, 4]]; // prettier-ignore

/** Names each row that is wrong. */
export async function checkBestWords(kernels: Kernels): Promise<string[]> {
  const workspace = new Workspace(kernels);
  const faults: string[] = [];
  for (const [words, count] of bestWordsCases) {
    const rows = Object.values(rowKinds).map((score) =>
      new Float32Array(words).map((_, word) => score(word)),
    );
    const padded = workspace.upload('scores', joinRows(rows, words + PADDING), words + PADDING);
    const picked = await readBestWords({ kernels, workspace }, columnsOf(padded, 0, words), count);
    Object.keys(rowKinds).forEach((kind, row) => {
      if (JSON.stringify(picked[row]) !== JSON.stringify(bestOfRow(rows[row], count)))
        faults.push(`${count} of ${words}, ${kind}`);
    });
  }
  workspace.dispose();
  return faults;
}
