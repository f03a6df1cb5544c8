/**
 * How threads share one kernel call. The caller posts it with a ticket for each part, and works through the
 * tickets itself, so a thread that is slow to wake costs nothing. The others take what tickets they can.
 */
import { signatures, type KernelName } from '../signatures';

export const jobNames = [...(Object.keys(signatures) as KernelName[]), 'packB'] as const;
export type JobName = (typeof jobNames)[number];

export type WasmExports = Record<
  JobName | 'heapBase' | 'setShare' | 'setScratch' | 'scratchBytes',
  (...parameters: number[]) => number
>;

/** What a thread needs to begin. */
export interface ThreadStart {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  board: SharedArrayBuffer;
  scratch: number;
}

// Words of the board. Those that different threads write lie on different cache lines.
const TICKETS = 0;
const SLEEPERS = 16;
const DONE = 32;
const JOB = 48;
const PARTS = 49;
const PARAMETER_COUNT = 50;
const MEMORY_PAGES = 51;
const WORDS = 64;
const MAX_PARAMETERS = 16;
export const BOARD_BYTES = 4 * WORDS + 8 * MAX_PARAMETERS;

/** Kernel calls come microseconds apart, and waking a thread takes longer, so it looks this often, for a millisecond or two, before it sleeps. */
const SPINS = 500_000;

export class JobBoard {
  private readonly words: Int32Array;
  private readonly parameters: Float64Array;
  private knownPages = 0;

  constructor(
    board: SharedArrayBuffer,
    private readonly wasm: WasmExports,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.words = new Int32Array(board, 0, WORDS);
    this.parameters = new Float64Array(board, 4 * WORDS);
  }

  /** Returns when every part is done. */
  post(name: JobName, parameters: number[], parts: number): void {
    const { words } = this;
    this.parameters.set(parameters);
    words[JOB] = jobNames.indexOf(name);
    words[PARTS] = parts;
    words[PARAMETER_COUNT] = parameters.length;
    words[MEMORY_PAGES] = this.memory.buffer.byteLength / 65536;
    Atomics.store(words, DONE, 0);
    Atomics.store(words, TICKETS, parts);
    if (Atomics.load(words, SLEEPERS) > 0) Atomics.notify(words, TICKETS);
    while (this.takeTicket());
    for (let spins = 0, done; (done = Atomics.load(words, DONE)) < parts; spins++) {
      if (spins > SPINS) Atomics.wait(words, DONE, done, 0.1);
    }
    this.wasm.setShare(0, 1);
  }

  /** A helper thread's whole life. */
  serve(): never {
    const { words } = this;
    for (let spins = 0; ; spins++) {
      if (this.takeTicket()) spins = 0;
      if (spins < SPINS) continue;
      Atomics.add(words, SLEEPERS, 1);
      Atomics.wait(words, TICKETS, 0);
      Atomics.sub(words, SLEEPERS, 1);
      spins = 0;
    }
  }

  private takeTicket(): boolean {
    const { words, wasm } = this;
    const tickets = Atomics.load(words, TICKETS);
    if (tickets === 0) return false;
    if (Atomics.compareExchange(words, TICKETS, tickets, tickets - 1) !== tickets) return true;
    // An instance learns late that another thread has grown the memory, unless it asks.
    if (this.knownPages < words[MEMORY_PAGES]) this.knownPages = this.memory.grow(0);
    wasm.setShare(words[PARTS] - tickets, words[PARTS]);
    wasm[jobNames[words[JOB]]](...this.parameters.subarray(0, words[PARAMETER_COUNT]));
    Atomics.add(words, DONE, 1);
    return true;
  }
}

export function runThread({ module, memory, board, scratch }: ThreadStart, onReady: () => void): never {
  const wasm = new WebAssembly.Instance(module, { env: { memory } }).exports as WasmExports;
  wasm.setScratch(scratch);
  onReady();
  return new JobBoard(board, wasm, memory).serve();
}
