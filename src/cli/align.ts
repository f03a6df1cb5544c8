import { Command, Option } from 'commander';
import { alignTrainingPair, type Aligner, type LinkMethod } from '../alignment/aligner';
import { indexBitext, type Bitext, type SentencePair } from '../alignment/bitext';
import { formatPharaoh, parseLinkFile, type LinkFile } from '../alignment/link-file';
import { parsePairLines, splitWords } from '../alignment/pair-file';
import {
  BOTH_DIRECTIONS,
  hasExactPosteriors,
  MAX_SENTENCE_WORDS,
  MODEL_NAMES,
  MOST_ACCURATE,
  plainSettings,
  type AlignerSettings,
  type ModelName,
} from '../alignment/settings';
import { SYMMETRIZATIONS, type Symmetrization } from '../alignment/symmetrize';
import { trainAligner } from '../alignment/train';
import { chunks } from '../base/arrays';
import type { ReadOptions } from '../corpus/options';
import { messages } from '../messages';
import { scoreLinks } from '../metrics/aer';
import { pairsOfTable, readCorpusTable, withReadOptions } from './corpus-files';
import { readLines } from './files';

interface AlignOptions extends ReadOptions {
  model?: ModelName;
  iterations: number;
  agree?: boolean;
  reverse?: boolean;
  symmetrize?: Symmetrization;
  gold?: string;
}

const LINES_A_WRITE = 1000;

function linkMethod({ model, reverse, symmetrize }: AlignOptions): LinkMethod {
  if (symmetrize) return symmetrize;
  if (reverse) return 'reverse';
  return model ? 'forward' : 'product';
}

function settingsFor(
  { model, iterations, agree = false }: AlignOptions,
  method: LinkMethod,
): AlignerSettings {
  if (!model) return { ...MOST_ACCURATE, iterations };
  const directions = method === 'forward' || method === 'reverse' ? [method] : BOTH_DIRECTIONS;
  return { ...plainSettings(model), iterations, directions, agree };
}

/** One pair for each line, even a skipped one, so that the links keep in step. `reasons` says why a pair is empty. */
async function readWordPairs(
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

async function readGold(path: string, pairs: SentencePair[]): Promise<LinkFile> {
  const places = pairs.flatMap((pair, line) =>
    pair.sourceWords.length && pair.targetWords.length ? line : [],
  );
  const corpus = { places, placeCount: pairs.length, pairCount: places.length, prefersLines: true };
  const filled = places.map((line) => pairs[line]);
  const gold = parseLinkFile(await readLines(path), path, filled, undefined, corpus);
  if (gold.baseAssumed) console.error(messages.alignment.linkFile.baseAssumed(path));
  return { ...gold, references: gold.references.map((links) => ({ ...links, index: places[links.index] })) };
}

/** The files are checked before any training, and the words as strings are let go. */
async function readInput(
  paths: string[],
  options: AlignOptions,
): Promise<{ bitext: Bitext; gold?: LinkFile }> {
  const { pairs, reasons } = await readWordPairs(paths, options);
  const bitext = indexBitext(pairs);
  const gold = options.gold === undefined ? undefined : await readGold(options.gold, pairs);
  for (const { index, reason } of bitext.skipped)
    console.error(
      reasons.get(index) ?? messages.alignment.command.skipped[reason](index + 1, MAX_SENTENCE_WORDS),
    );
  return { bitext, gold };
}

function reportScore(aligner: Aligner, bitext: Bitext, method: LinkMethod, { references }: LinkFile): void {
  const links = references.map(({ index }) => alignTrainingPair(aligner, bitext.pairs[index], method));
  const { aer, precision, recall } = scoreLinks(links, references);
  console.error(messages.alignment.command.score(aer, precision, recall, references.length));
}

async function align(paths: string[], options: AlignOptions): Promise<void> {
  const text = messages.alignment.command;
  const { bitext, gold } = await readInput(paths, options);
  const method = linkMethod(options);
  const settings = settingsFor(options, method);
  if (settings.agree && !hasExactPosteriors(settings.model)) console.error(text.agreementStops);

  const aligner = trainAligner(bitext, settings);
  for (const pairs of chunks(bitext.pairs, LINES_A_WRITE)) {
    const links = pairs.map((pair) => ({ sure: alignTrainingPair(aligner, pair, method), possible: [] }));
    process.stdout.write(formatPharaoh(links));
  }
  if (gold) reportScore(aligner, bitext, method, gold);
}

export function alignCommand(): Command {
  const text = messages.alignment.command;
  return withReadOptions(new Command('align'))
    .description(text.description)
    .argument('<FILE...>', text.file)
    .addOption(new Option('--model <name>', text.model).choices(MODEL_NAMES))
    .option('--iterations <n>', text.iterations, Number, MOST_ACCURATE.iterations)
    .option('--agree', text.agree)
    .addOption(new Option('--reverse', text.reverse).conflicts('symmetrize'))
    .addOption(new Option('--symmetrize <method>', text.symmetrize).choices(SYMMETRIZATIONS))
    .option('--gold <file>', text.gold)
    .action(align);
}
