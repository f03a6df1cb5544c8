/** An unfinished download as two files: the bytes so far, and what they are the start of. */
import { constants, openAsBlob } from 'node:fs';
import { open, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import { published } from '../messages/en/published';
import type { Parts } from '../services/published/weights';
import { reasonOf } from './files';

export function fileParts(name: string, folder: string): Parts {
  const [data, record] = [join(folder, 'download.part'), join(folder, 'download.json')];
  const cannotWrite = (error: NodeJS.ErrnoException): never => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      error.code === 'ENOENT' ? published.faults.elsewhere(name) : cli.cannotWrite(data, reasonOf(error)),
    );
  };

  async function append(at: number, part: Blob): Promise<void> {
    const file = await open(data, constants.O_WRONLY);
    try {
      if ((await file.stat()).size !== at) throw new InputError(published.faults.elsewhere(name));
      const bytes = new Uint8Array(await part.arrayBuffer());
      // At a stated position, so that two processes that both pass the check write the same bytes in one place.
      for (let done = 0; done < bytes.length;)
        done += (await file.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
    } finally {
      await file.close();
    }
  }

  return {
    async held() {
      try {
        return { ...JSON.parse(await readFile(record, 'utf8')), bytes: (await stat(data)).size };
      } catch {
        return undefined;
      }
    },
    // The bytes go first, so that no crash leaves old ones under a new record.
    begin: (facts) =>
      writeFile(data, '')
        .then(() => writeFile(record, JSON.stringify(facts)))
        .catch(cannotWrite),
    append: (at, part) => append(at, part).catch(cannotWrite),
    whole: () => openAsBlob(data),
    async discard() {
      for (const path of [record, data]) await rm(path, { force: true });
    },
  };
}
