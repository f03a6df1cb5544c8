import { Command, Option } from 'commander';
import { readScoredFiles } from '../corpus/formats/sentences';
import { messages } from '../messages';
import { bleuNotes, corpusBleu, type BleuResult } from '../metrics/bleu';
import { scoreStatistics } from '../metrics/bleu-score';
import { corpusSettings, parseWeights, smoothingNames, type SmoothingName } from '../metrics/bleu-settings';
import { bleuStatistics } from '../metrics/bleu-statistics';
import { toSegments } from '../metrics/segments';
import { tokenizerNames, type TokenizerName } from '../metrics/tokenizers';
import { readBytes, readInput } from './files';

interface BleuOptions {
  tokenize: TokenizerName;
  lowercase?: boolean;
  smooth: SmoothingName;
  weights: string;
  effectiveOrder?: boolean;
  sentenceLevel?: boolean;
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
    // As in sacreBLEU, a sentence alone has the effective order.
    effectiveOrder: options.effectiveOrder ?? options.sentenceLevel === true,
    weights: parseWeights(options.weights.split(',')),
  };
  // References come first, so that a wrong path is reported before we wait for standard input.
  const files = await Promise.all(paths.map(async (name) => ({ name, bytes: await readBytes(name) })));
  const [candidates, ...references] = await readScoredFiles(await readInput(), files);
  const segments = toSegments(candidates, references);
  const counts = bleuStatistics(segments, settings);
  const result = corpusBleu(segments, settings, counts);

  const text = messages.metrics.command;
  if (options.sentenceLevel) {
    for (const sentence of counts) {
      const summary = summarize({ ...result, ...scoreStatistics(sentence, settings) });
      console.log(options.json ? JSON.stringify(summary) : summary.score.toFixed(2));
    }
    if (!options.json) console.error(text.signature(result.signature));
  } else console.log(options.json ? JSON.stringify(summarize(result)) : text.result(summarize(result)));
  const zeroReason = options.sentenceLevel ? null : result.zeroReason;
  for (const note of bleuNotes({ ...result, zeroReason })) console.error(note);
  if (zeroReason?.kind === 'too-short') console.error(text.addEffectiveOrder);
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
    .option('--effective-order', help.effectiveOrder)
    .option('--no-effective-order', help.noEffectiveOrder)
    .option('--sentence-level', help.sentenceLevel)
    .option('--json', help.json)
    .action(score);
}
