/** `t5-small` on our SIMD engine beside `transformers`, and what eight bits cost it. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { folderAt, publishedFolder } from '../scripts/published-folder';
import { askTransformers, findPython } from '../scripts/python';
import { median, range } from '../src/base/arrays';
import { startSimdEngine } from '../src/cli/simd-engine';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { readCheckpoint } from '../src/neural/published/checkpoint';
import { convertWeights } from '../src/neural/published/convert';
import { Translator } from '../src/neural/translator';

const NAME = 'google-t5/t5-small';
const SENTENCE =
  'translate English to German: The students are reading an old book in the small school library.';

async function open(precision: 'I8' | 'F32'): Promise<Translator> {
  const checkpoint = await readCheckpoint(folderAt(await publishedFolder(NAME)));
  return Translator.open(await startSimdEngine(), await convertWeights(checkpoint, precision));
}

export async function benchPublished(): Promise<void> {
  const translator = await open('I8');
  const rounds = [];
  for (const round of range(12)) {
    const started = performance.now();
    const { text } = await translator.translate(SENTENCE, { width: 4 });
    if (round >= 3) rounds.push({ text, ms: performance.now() - started });
  }
  const ms = median(rounds.map((round) => round.ms));
  console.log(`${NAME}, 12 words at beam 4: ${ms.toFixed(0)} ms on one thread, for “${rounds[0].text}”`);
  if (!findPython()) return console.log('  transformers is skipped: ATTENTION_LAB_PYTHON is not set.');
  for (const threads of [1, 2]) {
    const { timed } = await askTransformers<{ timed: { ms: number; text: string } }>(
      await publishedFolder(NAME),
      {
        timed: SENTENCE,
        threads,
      },
    );
    console.log(
      `  transformers on ${threads}: ${timed.ms.toFixed(0)} ms, for “${timed.text}”; we take ${(ms / timed.ms).toFixed(2)}× its time`,
    );
  }
}

export async function benchEightBits(): Promise<void> {
  if (!realDataFolder) return console.log('Eight bits are skipped: ATTENTION_LAB_DATA is not set.');
  const [sources, references] = ['en', 'fr'].map((side) => realDataPath(`tatoeba-fr-en/test.${side}`));
  const lines = readFileSync(sources, 'utf8').trim().split('\n');
  for (const precision of ['F32', 'I8'] as const) {
    const input = (await (await open(precision)).into('fr').translateAll(lines)).join('\n');
    const score = execFileSync('node', ['dist/cli/main.js', 'bleu', references], { input, encoding: 'utf8' });
    console.log(
      `${NAME} in ${precision}, greedy, on ${lines.length} English sentences into French: ${score.trim()}`,
    );
  }
}
