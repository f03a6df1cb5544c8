/** Real checkpoints for the full tests and the benchmark, each downloaded once. */
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';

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
