import { writeFileSync } from 'node:fs';
import { writeSafetensors } from '../../src/base/safetensors';
import { hashesToTensors, type SentenceHashes } from '../../src/corpus/fingerprint';
import { fingerprintPath, type FingerprintedName } from '../../src/neural/shipped';

export function writeFingerprint(name: FingerprintedName, hashes: SentenceHashes): void {
  const format = { format: 'attention-lab-fingerprint', version: '1' };
  writeFileSync(`public/${fingerprintPath(name)}`, writeSafetensors(hashesToTensors(hashes), format));
}
