/** Scores files, and keeps the last of them so that the page can ask for a few sentences at a time. */
import { InputError } from '../../base/input-error';
import { readScoredFiles } from '../../corpus/formats/sentences';
import { loadFile } from '../../corpus/formats/table';
import { messages } from '../../messages';
import type { BleuSettings } from '../../metrics/bleu-settings';
import { reportCorpus, type CorpusReport } from '../../metrics/corpus-report';
import {
  overviewOf,
  sentenceRows,
  type CorpusOverview,
  type RowQuery,
  type SentenceRow,
} from '../../metrics/corpus-view';
import { toSegments, type NamedLines, type Segment } from '../../metrics/segments';

const MAX_LINES = 500_000;
const MAX_LINE_LENGTH = 100_000;

let scored: { segments: Segment[]; report: CorpusReport };

function checkLines({ name, lines }: NamedLines): void {
  const text = messages.bleu.corpus;
  if (lines.length > MAX_LINES) throw new InputError(text.tooManyLines(name, lines.length, MAX_LINES));
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) throw new InputError(text.longLine(name, long + 1, MAX_LINE_LENGTH));
}

export async function score(
  output: File,
  references: File[],
  settings: BleuSettings,
  onProgress: (share: number) => void,
): Promise<CorpusOverview> {
  const texts = await readScoredFiles(await loadFile(output), await Promise.all(references.map(loadFile)));
  texts.forEach(checkLines);
  const segments = toSegments(texts[0], texts.slice(1));
  scored = { segments, report: reportCorpus(segments, settings, onProgress) };
  return overviewOf(scored.report);
}

export function rows(query: RowQuery): SentenceRow[] {
  return sentenceRows(scored.segments, scored.report, query);
}
