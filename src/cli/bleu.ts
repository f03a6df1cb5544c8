import { Command, Option } from 'commander';
import { messages } from '../messages';
import { bleuNotes, corpusBleu, type BleuResult } from '../metrics/bleu';
import { corpusSettings, parseWeights, smoothingNames, type SmoothingName } from '../metrics/bleu-settings';
import { toSegments, type NamedLines } from '../metrics/segments';
import { tokenizerNames, type TokenizerName } from '../metrics/tokenizers';
import { readInputLines, readLines } from './files';

interface BleuOptions {
  tokenize: TokenizerName;
  lowercase?: boolean;
  smooth: SmoothingName;
  weights: string;
  json?: boolean;
}

/** The score and the precisions run from 0 to 100, as sacreBLEU's do. */
function summarize(result: BleuResult) {
  return {
    score: result.score,
    precisions: result.orders.map(({ precision }) => 100 * precision),
    brevityPenalty: result.brevityPenalty,
    signature: result.signature,
    matches: result.orders.map(({ matches }) => matches),
    totals: result.orders.map(({ total }) => total),
    candidateLength: result.candidateLength,
    referenceLength: result.referenceLength,
  };
}

async function score(paths: string[], options: BleuOptions): Promise<void> {
  const settings = {
    ...corpusSettings,
    tokenizer: options.tokenize,
    lowercase: options.lowercase === true,
    smoothing: options.smooth,
    weights: parseWeights(options.weights.split(',')),
  };
  // References come first, so that a wrong path is reported before we wait for standard input.
  const references: NamedLines[] = [];
  for (const path of paths) references.push({ name: path, lines: await readLines(path) });
  const candidates = { name: messages.cli.standardInput, lines: await readInputLines() };

  const result = corpusBleu(toSegments(candidates, references), settings);
  const summary = summarize(result);
  console.log(options.json ? JSON.stringify(summary) : messages.metrics.command.result(summary));
  for (const note of bleuNotes(result)) console.error(note);
}

export function bleuCommand(): Command {
  const help = messages.metrics.command;
  return new Command('bleu')
    .description(help.description)
    .argument('<REF...>', help.references)
    .addOption(
      new Option('--tokenize <name>', help.tokenize)
        .choices(tokenizerNames)
        .default(corpusSettings.tokenizer),
    )
    .option('--lowercase', help.lowercase)
    .addOption(
      new Option('--smooth <method>', help.smooth).choices(smoothingNames).default(corpusSettings.smoothing),
    )
    .option('--weights <list>', help.weights, corpusSettings.weights.join())
    .option('--json', help.json)
    .action(score);
}
