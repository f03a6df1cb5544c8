/** Opens a shipped system from the site's files. Apart from `shipped.ts`, which a page may import. */
import { readSafetensors } from '../base/safetensors';
import { hashesFromTensors, joinHashes } from '../corpus/fingerprint';
import { hieroFromTensors } from './hiero/stored';
import { HIERO_FINGERPRINTS, systemPaths, type ShippedSystem } from './shipped';
import records from './shipped.json' with { type: 'json' };
import type { System } from './system';
import { readSystemFile } from './system-file';

/** `read` is given a path from the root of the site. */
export async function readShippedSystem(
  name: ShippedSystem,
  read: (path: string) => Promise<Uint8Array>,
): Promise<System> {
  if (name === 'zh-en-words') return readSystemFile(await read(systemPaths[name]), name);
  const paths = [systemPaths[name], ...Object.values(HIERO_FINGERPRINTS)];
  const [model, ...prints] = (await Promise.all(paths.map(read))).map(readSafetensors);
  return {
    kind: 'hiero',
    record: records[name],
    data: hieroFromTensors(model, name),
    fingerprint: joinHashes(...prints.map((file) => hashesFromTensors(file)!)),
  };
}
