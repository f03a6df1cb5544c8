/**
 * Writes the fingerprints of the text that earlier releases' models learned from, since users hold copies of them:
 *   ATTENTION_LAB_DATA=… npx tsx scripts/shipped/fingerprint-released.ts
 */
import { fingerprintOf } from '../../src/corpus/fingerprint';
import { writeFingerprint } from './fingerprint-file';
import { realPairs } from './training-text';

for (const source of ['zh', 'fr'] as const)
  writeFingerprint(
    `${source}-en-released`,
    await fingerprintOf(realPairs({ source, target: 'en' }, 'train')),
  );
