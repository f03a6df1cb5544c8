import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readSystemFile } from '../statistical/system-file';
import { readArchive, writeArchive } from './archive';

const fixture = (name) => new File([readFileSync(new URL(`fixtures/${name}`, import.meta.url))], name);
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const manifestOf = async (blob) => JSON.parse(strFromU8(unzipSync(await bytesOf(blob))['library.json']));

it('opens the systems of a version 2 export', async () => {
  const items = await readArchive(fixture('library-v2.zip'));
  expect(items.map(({ kind }) => kind)).toEqual(['system', 'system']);
  for (const { name, files, details } of items)
    expect(readSystemFile(await bytesOf(files[0]), name)).toMatchObject(details);
});

it.each([1, 2, 4])('writes what a version %i export held as that version', async (version) => {
  const original = fixture(`library-v${version}.zip`);
  const manifest = await manifestOf(await writeArchive(await readArchive(original)));
  expect(manifest).toEqual({ ...(await manifestOf(original)), version });
});

it('refuses a newer export', async () => {
  const manifest = { ...(await manifestOf(fixture('library-v2.zip'))), version: 5 };
  const file = new File([zipSync({ 'library.json': strToU8(JSON.stringify(manifest)) })], 'new.zip');
  await expect(readArchive(file)).rejects.toThrow('format version 5');
});
