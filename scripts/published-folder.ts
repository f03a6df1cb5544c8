/** Checkpoints for the tests and the benchmark. A real one is downloaded once. */
import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Folder } from '../src/neural/published/checkpoint';

const FILES = [
  'config.json',
  'generation_config.json',
  'tokenizer_config.json',
  'tokenizer.json',
  'spiece.model',
  'README.md',
  'model.safetensors',
];

export async function publishedFolder(name: string): Promise<string> {
  const folder = resolve('node_modules/.cache/published', name);
  await mkdir(folder, { recursive: true });
  for (const file of FILES.filter((file) => !existsSync(`${folder}/${file}`))) {
    const address = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${name}/resolve/main/${file}`;
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
    // Two test runners may fetch at once, and neither may read half a file.
    const partial = `${folder}/${file}.${process.pid}`;
    await writeFile(partial, await response.bytes());
    await rename(partial, `${folder}/${file}`);
  }
  return folder;
}

/** A folder on disk, with some files replaced or, by undefined, taken away. */
export function folderAt(path: string, changes: Record<string, BlobPart | undefined> = {}): Folder {
  return {
    name: basename(path),
    async file(name) {
      if (name in changes) return changes[name] === undefined ? undefined : new Blob([changes[name]]);
      return existsSync(`${path}/${name}`) ? openAsBlob(`${path}/${name}`) : undefined;
    },
  };
}
