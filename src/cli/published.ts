/** A published model's file, from `hf:NAME` or from a checkpoint's folder. A download is converted once, and cached. */
import { constants } from 'node:buffer';
import { existsSync, openAsBlob } from 'node:fs';
import { access, constants as modes, mkdir, rmdir, stat, statfs } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import { published } from '../messages/en/published';
import type { Engine } from '../neural/engine';
import type { Conversion } from '../services/published/get-model';
import { HubModel } from '../services/published/hub';
import { hubNameOf } from '../services/published/id';
import { readEndpoint, readName } from '../services/published/names';
import { fileParts } from './file-parts';
import { cacheFolder, readBytes, reasonOf, replaceFile } from './files';
import { stageReporter } from './stage-reporter';

/** It brings TensorFlow.js, which the other commands start without. */
const converter = (): Promise<typeof import('../services/published/get-model')> =>
  import('../services/published/get-model');

export type Bits = '8' | '32';

export interface Making {
  precision: Bits;
  /** Converting measures the heads, and a process has only one engine. */
  engine: Engine;
  to?: string;
}

const isFolder = async (path: string): Promise<boolean> =>
  Boolean((await stat(path).catch(() => undefined))?.isDirectory());

export const isPublished = async (model: string): Promise<boolean> =>
  hubNameOf(model) !== undefined || isFolder(model);

function conversion({ precision, engine, to }: Making, storage: number): Conversion {
  const tell = stageReporter();
  const stages = { ...published.stages, converting: cli.convert.converting };
  return {
    engine,
    to,
    precision: precision === '8' ? 'I8' : 'F32',
    room: { memory: totalmem(), file: Math.min(constants.MAX_LENGTH, 2 ** 31), storage },
    report({ stage, share, bytes }) {
      if (share !== undefined)
        tell(bytes ? `${stages[stage]} ${published.size(bytes)}` : stages[stage], share);
    },
  };
}

async function fromFolder(folder: string, making: Making): Promise<Blob> {
  if (!(await isFolder(folder))) throw new InputError(cli.convert.notFolder(folder));
  async function file(name: string): Promise<Blob | undefined> {
    const path = join(folder, name);
    if (!existsSync(path)) return undefined;
    await access(path, modes.R_OK).catch((error: Error) => {
      throw new InputError(cli.cannotRead(path, reasonOf(error)));
    });
    return openAsBlob(path);
  }
  const { convertFolder } = await converter();
  return convertFolder({ name: basename(resolve(folder)), file }, conversion(making, Infinity));
}

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function fromHub(typed: string, making: Making): Promise<Uint8Array> {
  const endpoint = readEndpoint(process.env.HF_ENDPOINT);
  const name = readName(typed, endpoint);
  const folder = join(cacheFolder(), name.replaceAll('/', '+'));
  const cached = join(folder, `${making.precision}-bit.safetensors`);
  if (existsSync(cached)) return readBytes(cached);

  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new InputError(cli.cannotWrite(folder, reasonOf(error)));
  });
  try {
    const { bavail, bsize } = await statfs(folder);
    const { downloadModel } = await converter();
    const parts = fileParts(name, folder);
    const file = await downloadModel(new HubModel(name, endpoint), parts, conversion(making, bavail * bsize));
    const bytes = await bytesOf(file);
    await replaceFile(cached, bytes);
    await parts.discard();
    console.error(cli.convert.cached(cached));
    return bytes;
  } finally {
    // Only an empty folder goes, as after a mistyped name.
    await rmdir(folder).catch(() => {});
  }
}

export async function publishedBytes(model: string, making: Making): Promise<Uint8Array> {
  return hubNameOf(model) === undefined ? bytesOf(await fromFolder(model, making)) : fromHub(model, making);
}
