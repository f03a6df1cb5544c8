/** Corpus BLEU on 100,000 generated sentences, against sacreBLEU on the same files. */
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from '../src/base/arrays';
import { Random } from '../src/base/random';
import { readLines } from '../src/cli/files';
import { corpusBleu } from '../src/metrics/bleu';
import { corpusSettings } from '../src/metrics/bleu-settings';
import { toSegments } from '../src/metrics/segments';
import { inScratch } from './measuring';

const sentenceCount = 100_000;
const vocabularySize = 20_000;

/** Words with frequencies that fall as 1/rank, some numbers and some commas. */
function drawWord(random: Random): string {
  const rank = Math.floor(vocabularySize ** random.next());
  const word =
    rank % 50 === 0 ? `${rank}.5` : [...String(rank)].map((digit) => 'bdfgklmnst'[+digit] + 'a').join('');
  return random.next() < 0.06 ? `${word},` : word;
}

/** References of 5 to 30 words, and outputs that drop a twentieth of them and replace a fifth. */
function generateText(): { outputs: string; references: string } {
  const random = new Random(1);
  const references = range(sentenceCount).map(() =>
    range(5 + random.integer(26)).map(() => drawWord(random)),
  );
  const outputs = references.map((words) =>
    words.filter(() => random.next() > 0.05).map((word) => (random.next() < 0.2 ? drawWord(random) : word)),
  );
  const write = (sentences: string[][]): string => sentences.map((words) => `${words.join(' ')}.\n`).join('');
  return { outputs: write(outputs), references: write(references) };
}

async function timed(name: string, score: () => Promise<number>): Promise<{ bleu: number; seconds: number }> {
  const start = performance.now();
  const bleu = await score();
  const seconds = (performance.now() - start) / 1000;
  console.log(`  ${name}: ${seconds.toFixed(2)} s, BLEU ${bleu.toFixed(6)}`);
  return { bleu, seconds };
}

async function race(outputPath: string, referencePath: string): Promise<void> {
  const ours = await timed('Attention Lab', async () => {
    const [outputs, references] = await Promise.all(
      [outputPath, referencePath].map(async (name) => ({ name, lines: await readLines(name) })),
    );
    return corpusBleu(toSegments(outputs, [references]), corpusSettings).score;
  });
  const command = process.env.ATTENTION_LAB_SACREBLEU;
  if (!command) {
    console.log('  sacreBLEU: skipped. Set ATTENTION_LAB_SACREBLEU to its command to compare.');
    return;
  }
  const theirs = await timed('sacreBLEU', async () => {
    const options = ['--input', outputPath, '--metrics', 'bleu', '--score-only', '--width', '10'];
    return Number(execFileSync(command, [referencePath, ...options], { encoding: 'utf8' }));
  });
  if (!(Math.abs(ours.bleu - theirs.bleu) <= 1e-6)) throw new Error('The two BLEU scores differ.');
  console.log(
    `  The scores agree. sacreBLEU takes ${(theirs.seconds / ours.seconds).toFixed(1)} times as long.`,
  );
}

export async function benchBleu(): Promise<void> {
  console.log(`BLEU on ${sentenceCount.toLocaleString('en')} sentences, from reading the files to the score`);
  await inScratch(async (folder) => {
    const { outputs, references } = generateText();
    const outputPath = join(folder, 'outputs.txt');
    const referencePath = join(folder, 'references.txt');
    await writeFile(outputPath, outputs);
    await writeFile(referencePath, references);
    await race(outputPath, referencePath);
  });
}
