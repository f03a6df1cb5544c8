/** Zip and gzip. Both are inflated a slice at a time, so that a bomb is stopped whatever its headers claim. */
import { Gunzip, unzipSync, type UnzipFileInfo } from 'fflate';
import { range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { checkSize } from '../limits';
import type { PairFile } from './table';

/** Deflate expands at most 1,032 times, so a slice gives at most 17 MB. */
const SLICE_BYTES = 16_384;
const [STORED, DEFLATED] = [0, 8];
const END_OF_DIRECTORY = 0x06054b50;
const IN_ZIP64 = 0xffffffff;

export interface ZipEntry {
  name: string;
  /** After unpacking. `read` refuses to go past it. */
  size: number;
  read(): Promise<Uint8Array>;
}

async function unlessDamaged<Result>(name: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(messages.corpus.damagedArchive(name));
  }
}

function slicesOf(packed: Uint8Array): Uint8Array[] {
  return range(Math.ceil(packed.length / SLICE_BYTES)).map((index) =>
    packed.subarray(index * SLICE_BYTES, (index + 1) * SLICE_BYTES),
  );
}

/** By fflate, since a browser's own gunzip refuses files that were joined end to end. */
export async function gunzip({ name, bytes }: PairFile): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    checkSize((size += part.length));
    parts.push(part);
  });
  await unlessDamaged(name, () =>
    slicesOf(bytes).forEach((slice, index, { length }) => stream.push(slice, index === length - 1)),
  );
  if (size === 0) throw new InputError(messages.corpus.emptyFile(name));
  const whole = new Uint8Array(size);
  for (const part of parts.reverse()) whole.set(part, (size -= part.length));
  return whole;
}

/** By the platform, which is several times faster than fflate. */
async function inflate(packed: Uint8Array, size: number): Promise<Uint8Array> {
  checkSize(size);
  const whole = new Uint8Array(size);
  let filled = 0;
  const slices = new ReadableStream({
    start(queue) {
      for (const slice of slicesOf(packed)) queue.enqueue(slice);
      queue.close();
    },
  });
  const write = (part: Uint8Array): void => {
    // Throws if the entry is larger than it claims to be.
    whole.set(part, filled);
    filled += part.length;
  };
  await slices.pipeThrough(new DecompressionStream('deflate-raw')).pipeTo(new WritableStream({ write }));
  if (filled < size) throw new RangeError('The entry ends early');
  return whole;
}

/** fflate lists a zip's entries but does not say where they lie, and its own unzip inflates without bound. */
function locate(view: DataView, count: number): { header: number; encrypted: boolean }[] {
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  let end = view.byteLength - 22;
  while (u32(end) !== END_OF_DIRECTORY) end--;
  let at = u32(end + 16) === IN_ZIP64 ? u32(u32(end - 12) + 48) : u32(end + 16);
  return Array.from({ length: count }, () => {
    const place = { header: u32(at + 42), encrypted: (u16(at + 8) & 1) === 1 };
    at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    return place;
  });
}

export async function listZip({ name, bytes }: PairFile): Promise<ZipEntry[]> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const listed: UnzipFileInfo[] = [];
  const places = await unlessDamaged(name, () => {
    const filter = (entry: UnzipFileInfo): false => {
      listed.push(entry);
      return false;
    };
    unzipSync(bytes, { filter });
    return locate(view, listed.length);
  });

  return listed.map(({ compression, size, originalSize, ...entry }, index) => {
    const { header, encrypted } = places[index];
    const read = async (): Promise<Uint8Array> => {
      if (encrypted || ![STORED, DEFLATED].includes(compression))
        throw new InputError(messages.corpus.lockedArchive(name));
      const start = header + 30 + view.getUint16(header + 26, true) + view.getUint16(header + 28, true);
      const packed = bytes.subarray(start, start + size);
      return compression === STORED ? packed : inflate(packed, originalSize);
    };
    return {
      name: entry.name.replaceAll('\\', '/'),
      size: originalSize,
      read: () => unlessDamaged(name, read),
    };
  });
}
