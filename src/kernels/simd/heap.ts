/** The WebAssembly memory of the SIMD backend, and how it is shared out. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';

const PAGE_BYTES = 65536;
const ALIGNMENT = 64;

/** From 2 GiB to 256 MiB. A browser sets aside the whole maximum at once, and iOS may refuse a large one. */
const MAXIMUM_PAGES = [2 ** 15, 2 ** 14, 2 ** 13, 2 ** 12];

/** The largest memory that the browser grants. It is shared only if that is wanted and can be had at some size. */
export function createMemory(wantShared: boolean): { memory: WebAssembly.Memory; shared: boolean } {
  // WebKit can be cross-origin isolated and still have no SharedArrayBuffer.
  const canShare = wantShared && typeof SharedArrayBuffer !== 'undefined';
  for (const shared of canShare ? [true, false] : [false]) {
    for (const maximum of MAXIMUM_PAGES) {
      try {
        return { memory: new WebAssembly.Memory({ initial: 1, maximum, shared }), shared };
      } catch {
        continue;
      }
    }
  }
  throw new InputError(messages.neural.noMemory);
}

export interface Block {
  address: number;
  bytes: number;
}

/** A first-fit allocator over a WebAssembly memory. Allocations are few, since buffers outlive a step. */
export class Heap {
  /** In address order, with neighbours merged. The last gap runs on past the end of the memory. */
  private readonly gaps: Block[];

  constructor(
    private readonly memory: WebAssembly.Memory,
    base: number,
  ) {
    this.gaps = [{ address: Math.ceil(base / ALIGNMENT) * ALIGNMENT, bytes: Infinity }];
  }

  allocate(wanted: number): Block {
    // The extra line is for vector loads that run past the last row.
    const bytes = (Math.ceil(wanted / ALIGNMENT) + 1) * ALIGNMENT;
    const index = this.gaps.findIndex((gap) => gap.bytes >= bytes);
    const gap = this.gaps[index];
    const { address } = gap;
    const missing = address + bytes - this.memory.buffer.byteLength;
    try {
      if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    } catch (cause) {
      throw new InputError(messages.neural.outOfMemory((address + bytes) / 1e6), { cause });
    }
    gap.address += bytes;
    gap.bytes -= bytes;
    if (gap.bytes === 0) this.gaps.splice(index, 1);
    return { address, bytes };
  }

  free(block: Block): void {
    const index = this.gaps.findIndex((gap) => gap.address > block.address);
    this.gaps.splice(index, 0, { ...block });
    for (const at of [index, index - 1]) {
      const gap = this.gaps[at];
      if (gap && gap.address + gap.bytes === this.gaps[at + 1].address) {
        gap.bytes += this.gaps.splice(at + 1, 1)[0].bytes;
      }
    }
  }
}
