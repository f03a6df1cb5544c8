import { writeFileSync } from 'node:fs';
import { writeSafetensors } from '../../src/base/safetensors';
import { hashesToTensors, type SentenceHashes } from '../../src/corpus/fingerprint';
import { fingerprintPath, type FingerprintedName } from '../../src/neural/shipped';

/** `path` is from the root of the site. */
export function writeHashes(path: string, hashes: SentenceHashes): void {
  const format = { format: 'attention-lab-fingerprint', version: '1' };
  writeFileSync(`public/${path}`, writeSafetensors(hashesToTensors(hashes), format));
}

export const writeFingerprint = (name: FingerprintedName, hashes: SentenceHashes): void =>
  writeHashes(fingerprintPath(name), hashes);
