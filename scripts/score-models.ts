/**
 * Prints a table row for each model: its size, its BLEU at beam 5, the AER of its attention against the shipped
 * aligner's links, and how it does on sentences from the room at the home page's beam.
 *   ATTENTION_LAB_DATA=… npx tsx scripts/score-models.ts zh-en dev MODEL_FILE…
 */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { alignPair } from '../src/alignment/aligner';
import { openAligner } from '../src/alignment/aligner-file';
import { ATTENTION_STEPS, attentionLinks } from '../src/alignment/attention-links';
import { realLines } from '../src/alignment/hansards';
import { loadSplitter } from '../src/alignment/splitter';
import { turnAround } from '../src/alignment/turn-around';
import { startSimdEngine } from '../src/cli/simd-engine';
import { roomRows, scoreRoom } from '../src/corpus/room/room';
import { scoreLinks } from '../src/metrics/aer';
import { qualityBleu } from '../src/metrics/quality';
import { readModelFile } from '../src/neural/model-file';
import { hasAttention } from '../src/neural/settings';
import { HOME_BEAM_WIDTH } from '../src/neural/translation';
import { Translator } from '../src/neural/translator';
import { attendByWord, type PairAttention } from '../src/services/inference/align';
import { foreignOf } from './shipped/training-text';

const [languages, split, ...paths] = process.argv.slice(2);
const [from, into] = z.tuple([z.enum(['en', 'zh', 'fr']), z.enum(['en', 'zh'])]).parse(languages.split('-'));
const corpus = `${foreignOf({ source: from, target: into })}-en`;
const [sources, targets] = [from, into].map((side) => realLines(`tatoeba-${corpus}/${split}.${side}`));
const intoEnglish = openAligner(readFileSync(`public/models/${corpus}.aligner`), corpus);
const aligner = from === 'en' ? turnAround(intoEnglish) : intoEnglish;
const words = await loadSplitter(aligner.splitter!);
const room = roomRows().filter(({ keys }) => keys);
const pairs = sources.map((source, index) => ({
  source,
  target: targets[index],
  sourceWords: words(source),
  targetWords: words(targets[index]),
}));
const aligned = pairs.map((pair) => ({ sure: alignPair(aligner, pair), possible: [] }));

async function errorRates(translator: Translator): Promise<string[]> {
  if (!hasAttention(translator.network.shape)) return ATTENTION_STEPS.map(() => '');
  const attended: PairAttention[] = [];
  for (const pair of pairs) attended.push(await attendByWord(translator, pair));
  return ATTENTION_STEPS.map((step) => {
    const links = attended.map((attention) => attentionLinks(attention[step]));
    return scoreLinks(links, aligned).aer.toFixed(1);
  });
}

const engine = await startSimdEngine();
console.log(
  '| Model | Parameters | MB | BLEU | AER when writing | AER a step later | All key words | Carried over |',
);
for (const path of paths) {
  const bytes = readFileSync(path);
  const model = readModelFile(bytes, path);
  const translator = await Translator.open(engine, model);
  const bleu = qualityBleu(await translator.translateAll(sources, { width: 5 }), targets);
  const sizes = [model.weights.length.toLocaleString('en'), (bytes.length / 1e6).toFixed(1)];
  const typed = room.map((row) => row[from]);
  const score = scoreRoom(room, await translator.translateAll(typed, { width: HOME_BEAM_WIDTH }), into);
  const shares = [`${score.whole} of ${score.sentences}`, `${score.carried} of ${score.namesAndNumbers}`];
  const cells = [basename(path), ...sizes, bleu.toFixed(2), ...(await errorRates(translator)), ...shares];
  console.log(`| ${cells.join(' | ')} |`);
  translator.network.dispose();
}
