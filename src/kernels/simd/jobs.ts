/**
 * How threads share one kernel call. The caller posts it with a ticket for each part, and works through the
 * tickets itself, so a thread that is asleep or off its core costs nothing. The others take what tickets they
 * can. A part that has begun must be waited for, since kernels add in place: the caller then gives up its core.
 */
import { signatures, type KernelName } from '../signatures';

export const jobNames = [...(Object.keys(signatures) as KernelName[]), 'packB'] as const;
export type JobName = (typeof jobNames)[number];

export type WasmExports = Record<
  JobName | 'heapBase' | 'setShare' | 'setScratch' | 'scratchBytes' | 'panelColumns',
  (...parameters: number[]) => number
>;

/** Swaps some of an instance's kernels for others that give the same bits. */
export type Replacer = (wasm: WasmExports, memory: WebAssembly.Memory) => WasmExports;

/** What a thread needs to begin. */
export interface ThreadStart {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  board: SharedArrayBuffer;
  scratch: number;
  /** From 1, as the caller is thread 0. */
  index: number;
}

// Words of the board. Those that different threads write lie on different cache lines.
const TICKETS = 0;
const SLEEPERS = 16;
const DONE = 32;
const CALLER_SLEEPS = 33;
const JOB = 48;
const PARTS = 49;
const PARAMETER_COUNT = 50;
const MEMORY_PAGES = 51;
/** The threads from this number on are not wanted, and sleep. */
const THREADS = 64;
const WORDS = 80;
const MAX_PARAMETERS = 16;
export const BOARD_BYTES = 4 * WORDS + 8 * MAX_PARAMETERS;

/** Kernel calls come microseconds apart, and waking a thread takes longer. So it watches this long before it sleeps. */
const WATCH_MS = 0.25;
const LOOKS_PER_CLOCK_READING = 200;

/** Whether `words[index]` stops being `value` within the time. */
function changesSoon(words: Int32Array, index: number, value: number): boolean {
  for (let until; ;) {
    for (let look = 0; look < LOOKS_PER_CLOCK_READING; look++)
      if (Atomics.load(words, index) !== value) return true;
    const now = performance.now();
    if (now > (until ??= now + WATCH_MS)) return false;
  }
}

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

  /** Lets only the first `count` threads take tickets. */
  employ(count: number): void {
    if (Atomics.exchange(this.words, THREADS, count) < count) Atomics.notify(this.words, THREADS);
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
    for (let done; (done = Atomics.load(words, DONE)) < parts;) {
      if (changesSoon(words, DONE, done)) continue;
      Atomics.store(words, CALLER_SLEEPS, 1);
      Atomics.wait(words, DONE, done);
      Atomics.store(words, CALLER_SLEEPS, 0);
    }
    this.wasm.setShare(0, 1);
  }

  /** A helper thread's whole life. */
  serve(index: number): never {
    const { words } = this;
    for (;;) {
      const employed = Atomics.load(words, THREADS);
      if (index >= employed) {
        Atomics.wait(words, THREADS, employed);
      } else if (!this.takeTicket() && !changesSoon(words, TICKETS, 0)) {
        Atomics.add(words, SLEEPERS, 1);
        Atomics.wait(words, TICKETS, 0);
        Atomics.sub(words, SLEEPERS, 1);
      }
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
    if (Atomics.load(words, CALLER_SLEEPS)) Atomics.notify(words, DONE);
    return true;
  }
}

export function runThread(
  { module, memory, board, scratch, index }: ThreadStart,
  onReady: () => void,
  replace: Replacer = (wasm) => wasm,
): never {
  const wasm = replace(new WebAssembly.Instance(module, { env: { memory } }).exports as WasmExports, memory);
  wasm.setScratch(scratch);
  onReady();
  return new JobBoard(board, wasm, memory).serve(index);
}
