/** Writes the fingerprints of the shipped models' training text: ATTENTION_LAB_DATA=… npx tsx scripts/fingerprint-shipped.ts [NAME…] */
import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { realLines } from '../src/alignment/hansards';
import { readSafetensors, writeSafetensors } from '../src/base/safetensors';
import { hashesToTensors, hashSentences, HASHES_TENSOR, joinHashes } from '../src/corpus/fingerprint';
import {
  fingerprintedNames,
  fingerprintPath,
  mainOf,
  TRANSFORMER,
  shippedNames,
  shippedPath,
} from '../src/neural/shipped';

const asked = z.array(z.enum(fingerprintedNames)).parse(process.argv.slice(2));

for (const name of asked.length > 0 ? asked : fingerprintedNames) {
  const parts = name === TRANSFORMER ? ['train', 'more'] : ['train'];
  const lines = parts.flatMap((part) => realLines(`tatoeba-${mainOf(name)}/${part}.${name.slice(0, 2)}`));
  const hashes = joinHashes(await hashSentences(lines));
  const bytes = writeSafetensors(hashesToTensors(hashes), {
    format: 'attention-lab-fingerprint',
    version: '1',
  });
  writeFileSync(`public/${fingerprintPath(name)}`, bytes);
  console.log(`${fingerprintPath(name)}: ${hashes.length} sentences, ${bytes.length} bytes`);
}

// A model that was just retrained carries its own, which every visitor would download.
for (const path of shippedNames.map((name) => `public/${shippedPath(name)}`)) {
  const { tensors, metadata } = readSafetensors(readFileSync(path));
  if (!tensors.delete(HASHES_TENSOR)) continue;
  delete metadata.fingerprint;
  writeFileSync(path, writeSafetensors(Object.fromEntries(tensors), metadata));
}
