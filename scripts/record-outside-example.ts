/** Writes the example that the Your attention page opens on: the built-in Transformer's weights, as an attention file. */
import { readFileSync, writeFileSync } from 'node:fs';
import { startEngine } from '../src/neural/engine';
import { readModelFile } from '../src/neural/model-file';
import { shippedPath, TRANSFORMER } from '../src/neural/shipped';
import { traceHeads } from '../src/neural/transformer/trace';
import { Translator } from '../src/neural/translator';
import { chineseExamples } from '../src/state/examples';
import type { Token } from '../src/text/tokenizer-data';

const SENTENCES = 4;

const model = readModelFile(readFileSync(`public/${shippedPath(TRANSFORMER)}`), TRANSFORMER);
const translator = await Translator.open(await startEngine('simd'), model);
const marked = (tokens: Token[]): string[] =>
  tokens.map(({ text, word }, at) => (tokens[at - 1]?.word === word ? `##${text}` : text));

const sentences = [];
for (const example of chineseExamples.slice(0, SENTENCES)) {
  const { source, target, attention } = await traceHeads(translator, example.source, []);
  sentences.push({ source: marked(source), target: marked(target), weights: attention });
}
writeFileSync(
  'src/outside/recorded/example.json',
  JSON.stringify(
    { format: 'attention-lab-attention', version: 1, name: TRANSFORMER, sentences },
    (_, value) =>
      value instanceof Float32Array ? Array.from(value, (weight) => Number(weight.toFixed(3))) : value,
  ),
);
