/** Calls the WebAssembly SIMD kernels on the tensors of their backend. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { registerBackend, removeBackend, findBackend, setBackend } from '@tensorflow/tfjs-core';
import { range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import type { Kernels } from '../kernels';
import { compact, span, type Matrix } from '../matrix';
import { orderArguments, signatures, type Arguments, type KernelName } from '../signatures';
import { SimdBackend } from './backend';
import { binaries } from './compiled';
import { createMemory, type Block } from './heap';
import { BOARD_BYTES, JobBoard, jobNames, type JobName, type Replacer, type WasmExports } from './jobs';
import { ThreadCount } from './thread-count';
import type { Threads } from './threads';

/** A part of a job should take some microseconds: about this many multiply-adds of a matmul. */
const PART_WORK = 120_000;
/** What one element costs other kernels, in the same unit. */
const ELEMENT_WORK = 25;
/** More parts than threads, so that a slow core holds up the others less. */
const PARTS_PER_THREAD = 4;

/** The size of the module's `Matrix` record, and how many of them a call can need. */
const RECORD_BYTES = 16;
const RECORDS = 16;

export function hasRelaxedSimd(): boolean {
  return WebAssembly.validate(fromBase64(binaries.relaxed.plain));
}

export class SimdKernels implements Kernels {
  calls = 0;
  private readonly records: number;
  private recordWords = new Int32Array(0);
  private scratch: Block;

  /** The most that it may use, the caller included. */
  threads = 1;
  private team?: { board: JobBoard; count: ThreadCount };

  private constructor(
    private readonly wasm: WasmExports,
    private readonly backend: SimdBackend,
  ) {
    this.records = backend.heap.allocate(RECORDS * RECORD_BYTES).address;
    this.scratch = backend.heap.allocate(0);
    wasm.setScratch(this.threadScratch());
  }

  /** Makes `simd` the active backend. Relaxed SIMD fuses multiply and add, where the runtime has it. */
  static async start(
    threads?: Threads,
    relaxed = hasRelaxedSimd(),
    replace: Replacer = (wasm) => wasm,
  ): Promise<SimdKernels> {
    if (!WebAssembly.validate(fromBase64(binaries.strict.plain)))
      throw new InputError(messages.neural.noSimd);
    const { memory, shared } = createMemory(threads !== undefined && threads.count > 1);
    const binary = binaries[relaxed ? 'relaxed' : 'strict'][shared ? 'shared' : 'plain'];
    const { module, instance } = await WebAssembly.instantiate(fromBase64(binary), { env: { memory } });
    const wasm = replace(instance.exports as WasmExports, memory);
    const backend = new SimdBackend(memory, wasm.heapBase());
    const kernels = new SimdKernels(wasm, backend);
    if (shared) await kernels.startThreads(threads!, module, memory);
    if (findBackend('simd')) removeBackend('simd');
    registerBackend('simd', () => backend);
    await setBackend('simd');
    return kernels;
  }

  /** How many have measured fastest so far. */
  get threadsInUse(): number {
    return this.team?.count.best ?? 1;
  }

  run<Name extends KernelName>(name: Name, named: Arguments<Name>): void {
    this.calls++;
    const { matrices, integers, floats } = orderArguments(name, named);
    const { writes, reads } = signatures[name];
    const names = [...writes, ...reads];
    for (let plane = 0; plane < matrices[0]!.planes; plane++) {
      const records = matrices.map((matrix, slot) => this.describe(matrix, plane, slot));
      if (name === 'matmul') {
        const [out, a, b, bias] = records;
        const [transposeA, transposeB, accumulate] = integers;
        const packed = this.pack(matrices[2]!, b, plane, transposeB);
        const { rows, columns } = matrices[2]!;
        this.call(name, [out, a, packed, bias, transposeA, accumulate], matrices[0]!.rows * rows * columns);
      } else {
        // A table's size says nothing of the work, which is that of the rows read or written.
        const busiest = Math.max(
          ...matrices.map((matrix, slot) =>
            matrix && names[slot] !== 'table' && names[slot] !== 'scales' ? matrix.rows * matrix.columns : 0,
          ),
        );
        this.call(name, [...records, ...integers, ...floats], ELEMENT_WORK * busiest);
      }
    }
    for (const written of matrices.slice(0, writes.length)) {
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

  private threadScratch(): number {
    return this.backend.heap.allocate(this.wasm.scratchBytes()).address;
  }

  /** Threads are employed by number, so only those before the first that fails to begin are used. */
  private async startThreads(
    threads: Threads,
    module: WebAssembly.Module,
    memory: WebAssembly.Memory,
  ): Promise<void> {
    const board = new SharedArrayBuffer(BOARD_BYTES);
    const started = await Promise.allSettled(
      range(threads.count - 1).map((helper) =>
        threads.spawn({ module, memory, board, scratch: this.threadScratch(), index: helper + 1 }),
      ),
    );
    const failed = started.findIndex(({ status }) => status === 'rejected');
    this.threads = failed < 0 ? threads.count : failed + 1;
    if (this.threads > 1)
      this.team = { board: new JobBoard(board, this.wasm, memory), count: new ThreadCount(this.threads) };
  }

  /** Shares a job out among the threads, if it is large enough to gain. */
  private call(name: JobName, parameters: number[], work: number): void {
    const mostParts = Math.floor(work / PART_WORK);
    if (!this.team || mostParts < 2) return void this.wasm[name](...parameters);
    const { board, count } = this.team;
    const threads = count.current;
    // Past one part a thread, parts must be large enough to outweigh reading the weights again.
    const perThread = Math.min(PARTS_PER_THREAD, Math.ceil(work / (10 * PART_WORK * threads)));
    const started = performance.now();
    board.employ(threads);
    if (threads > 1) board.post(name, parameters, Math.min(mostParts, perThread * threads));
    else this.wasm[name](...parameters);
    // A kind is one kernel at one order of size.
    count.record(32 * jobNames.indexOf(name) + Math.clz32(mostParts), work, performance.now() - started);
  }

  /** Writes a `Matrix` record for the module and returns its address. */
  private describe(matrix: Matrix | undefined, plane: number, slot: number): number {
    // Growing the memory detaches the view.
    if (this.recordWords.length === 0) {
      this.recordWords = new Int32Array(
        this.backend.wasmMemory.buffer,
        this.records,
        (RECORDS * RECORD_BYTES) / 4,
      );
    }
    const words = this.recordWords;
    const at = (slot * RECORD_BYTES) / 4;
    if (matrix) {
      words[at] =
        this.backend.storage(matrix.data).address + 4 * (matrix.offset + plane * matrix.planeStride);
      words[at + 1] = matrix.rows;
      words[at + 2] = matrix.columns;
      words[at + 3] = 4 * matrix.stride;
    } else {
      words.fill(0, at, at + 4);
    }
    return this.records + slot * RECORD_BYTES;
  }

  /** Packs a matmul's right side. A weight is packed once an update, not once a time step. */
  private pack(b: Matrix, record: number, plane: number, transposed: number): number {
    const { heap } = this.backend;
    const [depth, columns] = transposed ? [b.columns, b.rows] : [b.rows, b.columns];
    const panel = this.wasm.panelColumns();
    const bytes = 4 * depth * Math.ceil(columns / panel) * panel;
    if (!b.isWeight) {
      if (this.scratch.bytes < bytes) {
        heap.free(this.scratch);
        this.scratch = heap.allocate(2 * bytes);
      }
      this.call('packB', [this.scratch.address, record, transposed], 2 * bytes);
      return this.scratch.address;
    }
    const { copies, version } = this.backend.storage(b.data);
    const key = `${b.offset + plane * b.planeStride} ${depth} ${columns} ${transposed}`;
    const copy = copies.get(key) ?? { ...heap.allocate(bytes), version: -1 };
    if (copy.version !== version) {
      this.call('packB', [copy.address, record, transposed], 2 * bytes);
      copies.set(key, { ...copy, version });
    }
    return copy.address;
  }
}
