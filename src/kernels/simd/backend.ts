/** A TensorFlow.js backend that keeps float32 tensors in the memory of our WebAssembly module. */
import { KernelBackend, util, type DataId, type backend_util } from '@tensorflow/tfjs-core';
import { Heap, type Block } from './heap';

export interface Stored extends Block {
  size: number;
  references: number;
  /** Counts writes, so that copies of the values can tell when they are stale. */
  version: number;
  /** Rearranged copies, freed with the tensor. */
  copies: Map<string, Block & { version: number }>;
}

export class SimdBackend extends KernelBackend {
  readonly heap: Heap;
  private readonly stored = new Map<DataId, Stored>();

  constructor(
    readonly wasmMemory: WebAssembly.Memory,
    heapBase: number,
  ) {
    super();
    this.heap = new Heap(wasmMemory, heapBase);
  }

  storage(dataId: DataId): Stored {
    return this.stored.get(dataId)!;
  }

  /** Valid until the memory next grows. */
  floats(dataId: DataId): Float32Array {
    const { address, size } = this.storage(dataId);
    return new Float32Array(this.wasmMemory.buffer, address, size);
  }

  override write(values: backend_util.BackendValues | null, shape: number[]): DataId {
    const dataId = {};
    const size = util.sizeFromShape(shape);
    this.stored.set(dataId, {
      ...this.heap.allocate(4 * size),
      size,
      references: 1,
      version: 0,
      copies: new Map(),
    });
    if (values) this.floats(dataId).set(values as Float32Array);
    return dataId;
  }

  override readSync(dataId: DataId): Float32Array {
    return this.floats(dataId).slice();
  }

  override async read(dataId: DataId): Promise<Float32Array> {
    return this.readSync(dataId);
  }

  override incRef(dataId: DataId): void {
    this.storage(dataId).references++;
  }

  override refCount(dataId: DataId): number {
    return this.stored.get(dataId)?.references ?? 0;
  }

  override disposeData(dataId: DataId): boolean {
    const { address, bytes, copies } = this.storage(dataId);
    if (--this.storage(dataId).references > 0) return false;
    for (const block of [{ address, bytes }, ...copies.values()]) this.heap.free(block);
    return this.stored.delete(dataId);
  }

  override numDataIds(): number {
    return this.stored.size;
  }

  override memory(): { unreliable: boolean; numBytesInWasm: number } {
    return { unreliable: false, numBytesInWasm: this.wasmMemory.buffer.byteLength };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {
    this.stored.clear();
  }
}
