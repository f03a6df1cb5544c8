/** Work in progress: its progress, Cancel, error, retry and time-out. A job made outside React outlives the page. */
import { proxy } from 'comlink';
import { useCallback, useEffect, useRef, useState } from 'react';
import { createStore, useStore } from 'zustand';
import { messages } from '../messages';
import { onLanguageChange } from '../messages/language';
import { Cancelled } from '../workers/connect';
import { useRetry } from './retry';

export interface Context<Progress> {
  /** A worker can be given it as it is. */
  report(progress: Progress): void;
  /** Aborts once the result is no longer wanted. */
  signal: AbortSignal;
}

export interface JobOptions {
  /** Stopped when a run is cancelled, replaced or timed out, so give a job a worker of its own. */
  worker?: { stop(): void };
  /** A run fails after this long with no result and no report. */
  timeoutMs?: number;
  /** A run with another input waits its turn, and does not replace the one under way. */
  queue?: boolean;
  /** How many results for other inputs a new run leaves in place. */
  keep?: number;
  /** A cancelled run keeps its last report, where that is a result worth showing. */
  keepProgress?: boolean;
}

export interface Run<Input, Value, Progress> {
  input: Input;
  status: 'waiting' | 'running' | 'done' | 'failed' | 'cancelled';
  progress?: Progress;
  /** The last whole result for this input. It stays while the input is run again, and if that fails. */
  value?: Value;
  error?: string;
  errorName?: string;
}

export const isActive = ({ status }: { status: string }): boolean =>
  status === 'waiting' || status === 'running';

/** Arrays and plain objects are compared by their contents, and all else by identity. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  const isPlain = (value: unknown): value is Record<string, unknown> =>
    Array.isArray(value) || (value as object | undefined)?.constructor === Object;
  if (!isPlain(one) || !isPlain(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

const running = new Set<AbortController>();
/** While one is, the page may not be as it will end up. */
export const isAnyJobRunning = (): boolean => running.size > 0;

let awaited = 0;
/** Whether the page waits for one. Work that goes on behind the page, such as training, does not count. */
export const isAnyJobAwaited = (): boolean => awaited > 0;

export class Job<Input = void, Value = void, Progress = never> {
  /** Oldest first, and one for each input. `latest` is the last result for any input. */
  readonly store = createStore<{ runs: Run<Input, Value, Progress>[]; latest?: Value }>(() => ({ runs: [] }));
  private underWay?: AbortController;

  constructor(
    private readonly work: (input: Input, context: Context<Progress>) => Promise<Value>,
    private readonly options: JobOptions = {},
  ) {}

  get runs(): Run<Input, Value, Progress>[] {
    return this.store.getState().runs;
  }

  find(input: Input): Run<Input, Value, Progress> | undefined {
    return this.runs.find((run) => isSame(run.input, input));
  }

  /** Adds nothing if this input is under way. Gives the result, or undefined if there is none. Never rejects. */
  start(input: Input): Promise<Value | undefined> {
    const earlier = this.find(input);
    if (!earlier || !isActive(earlier)) {
      const { queue, keep = 0 } = this.options;
      if (!queue) this.abort();
      const others = this.runs.filter((run) => run !== earlier);
      const kept = keep ? others.filter(({ value }) => value !== undefined).slice(-keep) : [];
      const runs = others.flatMap((run) => {
        if (isActive(run) && queue) return [run];
        return kept.includes(run) ? [{ ...run, status: 'done' as const, error: undefined }] : [];
      });
      this.store.setState({ runs: [...runs, { input, status: 'waiting', value: earlier?.value }] });
      this.runNext();
    }
    return new Promise((resolve) => {
      const unsubscribe = this.store.subscribe(() => {
        const run = this.find(input);
        if (run && isActive(run)) return;
        unsubscribe();
        resolve(run?.status === 'done' ? run.value : undefined);
      });
    });
  }

  cancel(input: Input): void {
    const run = this.find(input);
    if (!run || !isActive(run)) return;
    if (run.status === 'running') this.abort();
    this.update(input, {
      status: 'cancelled',
      progress: this.options.keepProgress ? run.progress : undefined,
    });
    this.runNext();
  }

  /** Forgets runs, by default all, with their errors and results. One that is under way is cancelled. */
  clear(which: (run: Run<Input, Value, Progress>) => boolean = () => true): void {
    const gone = this.runs.filter(which);
    if (gone.length === 0) return;
    if (gone.some(({ status }) => status === 'running')) this.abort();
    this.store.setState({ runs: this.runs.filter((run) => !gone.includes(run)) });
    this.runNext();
  }

  private abort(): void {
    if (!this.underWay) return;
    running.delete(this.underWay);
    this.underWay.abort(new Cancelled());
    this.underWay = undefined;
    this.options.worker?.stop();
  }

  private update(input: Input, changes: Partial<Run<Input, Value, Progress>>): void {
    const run = this.find(input);
    this.store.setState({
      runs: this.runs.map((each) => (each === run ? { ...run, ...changes } : each)),
      ...(changes.status === 'done' && { latest: changes.value }),
    });
  }

  private runNext(): void {
    const next = this.runs.find(isActive);
    if (next?.status !== 'waiting') return;
    const { input } = next;
    const { timeoutMs } = this.options;
    const own = (this.underWay = new AbortController());
    running.add(own);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const end = (changes: Partial<Run<Input, Value, Progress>>, stop = false): void => {
      clearTimeout(timer);
      running.delete(own);
      if (this.underWay !== own) return;
      if (stop) this.abort();
      this.underWay = undefined;
      this.update(input, { ...changes, progress: undefined });
      this.runNext();
    };
    const awaitNews = (): void => {
      clearTimeout(timer);
      if (!timeoutMs) return;
      const error = messages.ui.job.timedOut(timeoutMs / 1000);
      timer = setTimeout(() => end({ status: 'failed', error }, true), timeoutMs);
    };
    // A worker's reports have a channel of their own, so one can arrive after the result.
    const report = proxy((progress: Progress): void => {
      if (this.underWay !== own) return;
      awaitNews();
      this.update(input, { progress });
    });
    this.update(input, { status: 'running' });
    awaitNews();
    new Promise<Value>((resolve) => resolve(this.work(input, { report, signal: own.signal }))).then(
      (value) => end({ status: 'done', value }),
      (error: Error) =>
        end(
          error instanceof Cancelled
            ? { status: 'cancelled' }
            : { status: 'failed', error: error.message, errorName: error.name },
        ),
    );
  }
}

export interface Result<Value> {
  /** Only ever the answer for the present input. */
  value?: Value;
  error?: string;
  pending: boolean;
  /** The value, or while it is pending the one before, to draw dimmed so that nothing jumps. */
  latest?: Value;
}

/** One run as a page sees it. `JobStatus` draws it. */
export interface JobView<Value = unknown, Progress = unknown> extends Result<Value> {
  status: Run<unknown, Value, Progress>['status'] | 'idle';
  progress?: Progress;
  /** Starts it, or tries again. */
  start(): void;
  cancel(): void;
}

export function viewOf<Input, Value, Progress>(
  job: Job<Input, Value, Progress>,
  run: Run<Input, Value, Progress> | undefined,
): JobView<Value, Progress> {
  const { status = 'idle', value, error, progress } = run ?? {};
  const pending = isActive({ status });
  return {
    ...{ status, value, error, progress, pending },
    latest: value ?? (pending ? job.store.getState().latest : undefined),
    start: () => void (run && job.start(run.input)),
    cancel: () => run && job.cancel(run.input),
  };
}

/** Of jobs that stand on one cause, such as a model's download, the first that failed. It tries all of those again. */
export function firstFailed(...jobs: JobView[]): JobView | undefined {
  const failed = jobs.filter(({ status }) => status === 'failed');
  return failed[0] && { ...failed[0], start: () => failed.forEach((job) => job.start()) };
}

/** An error has been seen by the time that its view closes, and does not greet the user's return. */
export function useRuns<Input, Value, Progress>(
  job: Job<Input, Value, Progress>,
): Run<Input, Value, Progress>[] {
  useEffect(() => () => job.clear(({ status }) => status === 'failed'), [job]);
  return useStore(job.store, ({ runs }) => runs);
}

/** The last run of a job that a button or a dropped file starts. */
export function useJob<Input, Value, Progress>(job: Job<Input, Value, Progress>): JobView<Value, Progress> {
  return viewOf(job, useRuns(job).at(-1));
}

/**
 * The run for what the page shows, so another input's error or result is never seen. It starts by itself unless
 * `atOnce` is false. Two views that show different inputs at one time need two jobs.
 */
export function useJobFor<Input, Value, Progress>(
  job: Job<Input, Value, Progress>,
  wanted: Input | undefined,
  atOnce = true,
): JobView<Value, Progress> {
  const held = useRef(wanted);
  if (!isSame(held.current, wanted)) held.current = wanted;
  const input = held.current;
  useRuns(job);
  const run = input === undefined ? undefined : job.find(input);
  const isDue = input !== undefined && atOnce && !run;
  useEffect(() => void (isDue && job.start(input)), [job, input, isDue]);
  const isAwaited = isDue || (run !== undefined && isActive(run));
  useEffect(() => {
    if (!isAwaited) return;
    awaited++;
    return () => void awaited--;
  }, [isAwaited]);
  // An error is worded anew by trying again.
  const failed = run?.status === 'failed';
  const start = useCallback(() => void (input !== undefined && job.start(input)), [job, input]);
  useEffect(() => (failed ? onLanguageChange(start) : undefined), [start, failed]);
  useRetry(run?.error, run?.errorName, start);
  return { ...viewOf(job, isDue ? { input, status: 'running' } : run), start };
}

/** A job that lives and ends with its component. It runs `request` whenever that changes, so memoise it. */
export function useResult<Value, Progress = never>(
  request: ((context: Context<Progress>) => Promise<Value>) | undefined,
  options?: JobOptions,
): JobView<Value, Progress> {
  const [job] = useState(
    () => new Job((ask: NonNullable<typeof request>, context: Context<Progress>) => ask(context), options),
  );
  useEffect(() => () => job.clear(), [job, request]);
  return useJobFor(job, request);
}
