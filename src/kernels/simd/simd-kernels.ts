/** Calls the WebAssembly SIMD kernels on the tensors of their backend. */
import { registerBackend, removeBackend, findBackend, setBackend } from '@tensorflow/tfjs-core';
import type { Kernels } from '../kernels';
import { compact, span, type Matrix } from '../matrix';
import { orderArguments, signatures, type Arguments, type KernelName } from '../signatures';
import { SimdBackend } from './backend';
import { relaxed, strict } from './compiled';
import type { Block } from './heap';

type Exports = Record<KernelName | 'packB' | 'heapBase', (...parameters: number[]) => number> & {
  memory: WebAssembly.Memory;
};

/** The size of the module's `Matrix` record, and how many of them a call can need. */
const RECORD_BYTES = 16;
const RECORDS = 16;

export class SimdKernels implements Kernels {
  calls = 0;
  private readonly records: number;
  private recordWords = new Int32Array(0);
  private scratch: Block;

  private constructor(
    private readonly wasm: Exports,
    private readonly backend: SimdBackend,
    readonly isRelaxed: boolean,
  ) {
    this.records = backend.heap.allocate(RECORDS * RECORD_BYTES).address;
    this.scratch = backend.heap.allocate(0);
  }

  /** Makes `simd` the active backend. Relaxed SIMD fuses multiply and add, where the runtime has it. */
  static async start(isRelaxed = WebAssembly.validate(relaxed)): Promise<SimdKernels> {
    const { instance } = await WebAssembly.instantiate(isRelaxed ? relaxed : strict);
    const wasm = instance.exports as Exports;
    const backend = new SimdBackend(wasm.memory, wasm.heapBase());
    if (findBackend('simd')) removeBackend('simd');
    registerBackend('simd', () => backend);
    await setBackend('simd');
    return new SimdKernels(wasm, backend, isRelaxed);
  }

  run<Name extends KernelName>(name: Name, named: Arguments<Name>): void {
    this.calls++;
    const { matrices, integers, floats } = orderArguments(name, named);
    for (let layer = 0; layer < matrices[0]!.layers; layer++) {
      const records = matrices.map((matrix, slot) => this.describe(matrix, layer, slot));
      if (name === 'matmul') {
        const [out, a, b, bias] = records;
        const [transposeA, transposeB, accumulate] = integers;
        const packed = this.pack(matrices[2]!, b, layer, transposeB);
        this.wasm.matmul(out, a, packed, bias, transposeA, accumulate);
      } else {
        this.wasm[name](...records, ...integers, ...floats);
      }
    }
    for (const written of matrices.slice(0, signatures[name].writes.length)) {
      if (written) this.backend.storage(written.data).version++;
    }
  }

  write(matrix: Matrix, values: Float32Array): void {
    this.backend.floats(matrix.data).set(values, matrix.offset);
    this.backend.storage(matrix.data).version++;
  }

  async read(matrix: Matrix): Promise<Float32Array> {
    return compact(
      matrix,
      this.backend.floats(matrix.data).subarray(matrix.offset, matrix.offset + span(matrix)),
    );
  }

  /** Writes a `Matrix` record for the module and returns its address. */
  private describe(matrix: Matrix | undefined, layer: number, slot: number): number {
    // Growing the memory detaches the view.
    if (this.recordWords.length === 0) {
      this.recordWords = new Int32Array(this.wasm.memory.buffer, this.records, (RECORDS * RECORD_BYTES) / 4);
    }
    const words = this.recordWords;
    const at = (slot * RECORD_BYTES) / 4;
    if (matrix) {
      words[at] =
        this.backend.storage(matrix.data).address + 4 * (matrix.offset + layer * matrix.layerStride);
      words[at + 1] = matrix.rows;
      words[at + 2] = matrix.columns;
      words[at + 3] = 4 * matrix.stride;
    } else {
      words.fill(0, at, at + 4);
    }
    return this.records + slot * RECORD_BYTES;
  }

  /** Packs a matmul's right side. A weight is packed once an update, not once a time step. */
  private pack(b: Matrix, record: number, layer: number, transposed: number): number {
    const { heap } = this.backend;
    const [depth, columns] = transposed ? [b.columns, b.rows] : [b.rows, b.columns];
    const bytes = 4 * depth * Math.ceil(columns / 8) * 8;
    if (!b.isWeight) {
      if (this.scratch.bytes < bytes) {
        heap.free(this.scratch);
        this.scratch = heap.allocate(2 * bytes);
      }
      this.wasm.packB(this.scratch.address, record, transposed);
      return this.scratch.address;
    }
    const { copies, version } = this.backend.storage(b.data);
    const key = `${b.offset + layer * b.layerStride} ${depth} ${columns} ${transposed}`;
    const copy = copies.get(key) ?? { ...heap.allocate(bytes), version: -1 };
    if (copy.version !== version) {
      this.wasm.packB(copy.address, record, transposed);
      copies.set(key, { ...copy, version });
    }
    return copy.address;
  }
}
