/** Picks a search's candidates on the device, so that a step reads back a few numbers and not a vocabulary. */
import { range } from '../../base/arrays';
import type { Kernels } from '../../kernels/kernels';
import type { Matrix } from '../../kernels/matrix';
import type { Workspace } from '../../kernels/workspace';
import type { Candidate } from '../../search/scorer';
import { FIRST_WRITTEN, splitRows } from '../network';

/** The `count` likeliest words of each row that the decoder may write. */
export async function readBestWords(
  { kernels, workspace }: { kernels: Kernels; workspace: Workspace },
  scores: Matrix,
  count: number,
): Promise<Candidate[][]> {
  const places = Math.min(count, scores.columns);
  const best = workspace.matrix('best words', scores.rows, 2 * places);
  kernels.run('bestWords', { best, scores, first: FIRST_WRITTEN });
  return splitRows(await kernels.read(best), scores.rows).map((row) =>
    range(places)
      .map((place) => ({ token: row[2 * place], logProbability: row[2 * place + 1] }))
      .filter(({ token }) => token >= 0),
  );
}
