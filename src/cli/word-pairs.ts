/** Pairs for `align`: one for each line of the input, even a skipped one, so that the links keep in step with it. */
import type { SentencePair } from '../alignment/bitext';
import { parsePairLines, splitWords } from '../alignment/pair-file';
import type { ReadOptions } from '../corpus/options';
import { messages } from '../messages';
import { pairsOfTable, readCorpusTable } from './corpus-files';

/** `reasons` says, by index, why a pair is empty. */
export async function readWordPairs(
  paths: string[],
  options: ReadOptions,
): Promise<{ pairs: SentencePair[]; reasons: Map<number, string> }> {
  const table = await readCorpusTable(paths, options);
  const { name, format, rows, lineCount } = table;
  if (format === 'bars' && !options.columns) {
    // As strict as fast_align, whose format this is.
    const lines = new Array<string>(lineCount!).fill('');
    for (const { line, cells } of rows) lines[line - 1] = cells.join('|||');
    return { pairs: parsePairLines(lines, name), reasons: new Map() };
  }

  const read = pairsOfTable(table, options);
  const { places, placeCount } = read.numbering;
  const pairs = new Array<SentencePair>(placeCount).fill({ sourceWords: [], targetWords: [] });
  read.pairs.forEach(({ source, target }, index) => {
    pairs[places[index]] = {
      sourceWords: splitWords(source),
      targetWords: splitWords(target),
    };
  });
  const skipped = lineCount ? read.skipped : [];
  return {
    pairs,
    reasons: new Map(
      skipped.map(({ line, reason }) => [line - 1, messages.corpus.command.skippedInAlign(line, reason)]),
    ),
  };
}
