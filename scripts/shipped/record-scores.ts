/**
 * Records the test scores that the Story and Statistical pages show. Run it whenever one of their files changes:
 *   ATTENTION_LAB_DATA=… npx tsx scripts/shipped/record-scores.ts [FOLDER]
 * `FOLDER` gets each generation's translations, for `sacrebleu test.en -i FOLDER/hiero.en -lc`.
 */
import { SITE } from '../site-in-node';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATIONS } from '../../src/services/story/generations';
import { tatoebaPairs } from '../../src/statistical/tatoeba';
import {
  backgroundOf,
  bleuOn,
  countSeen,
  describeFiles,
  outputsOf,
  scoreWordSystem,
  signatureOn,
} from './scores';

const [folder] = process.argv.slice(2);
const test = tatoebaPairs('test');
const generations: Record<string, object> = {};
for (const generation of GENERATIONS) {
  const { fingerprint, ...background } = await backgroundOf(generation);
  const seen = await countSeen(fingerprint, test);
  if (seen > 0) throw new Error(`${generation} has seen ${seen} of the test sentences.`);
  const outputs = await outputsOf(generation, test, SITE);
  if (folder) writeFileSync(join(folder, `${generation}.en`), `${outputs.join('\n')}\n`);
  generations[generation] = { bleu: bleuOn(test, outputs), ...background };
}
const recording = {
  ...{ sentences: test.length, signature: signatureOn(test), files: describeFiles(), generations },
  words: await scoreWordSystem(test),
};
writeFileSync('src/services/systems/recorded.json', `${JSON.stringify(recording, null, 2)}\n`);
