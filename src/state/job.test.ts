import { afterEach, expect, test, vi } from 'vitest';
import { isSame, Job } from './job';

/** A job whose runs end when the test says. */
function manual(options = {}) {
  const calls = [];
  const worker = { stop: vi.fn() };
  const job = new Job(
    (input, context) => new Promise((resolve, reject) => calls.push({ input, resolve, reject, ...context })),
    { worker, ...options },
  );
  return { job, calls, worker, statuses: () => job.runs.map(({ input, status }) => `${input} ${status}`) };
}

afterEach(() => vi.useRealTimers());

test('a second start of a running job adds nothing, and gives the same result', async () => {
  const { job, calls } = manual();
  const both = Promise.all([job.start({ sizes: [1] }), job.start({ sizes: [1] })]);
  expect(calls).toHaveLength(1);
  calls[0].resolve('whole');
  expect(await both).toEqual(['whole', 'whole']);
});

test('two files are two inputs', () => {
  expect(isSame([new File(['a'], 'a')], [new File(['b'], 'b')])).toBe(false);
});

test('another input replaces the run, whose late progress and result are dropped', async () => {
  const { job, calls, worker } = manual();
  const [first, second] = [job.start('a'), job.start('b')];
  expect([calls[0].signal.aborted, worker.stop.mock.calls.length]).toEqual([true, 1]);
  calls[0].report(0.5);
  calls[0].resolve('A');
  expect(await first).toBeUndefined();
  expect(job.runs).toEqual([{ input: 'b', status: 'running' }]);
  calls[1].resolve('B');
  expect(await second).toBe('B');
});

test('a result stays until a new one is whole, and an error until the next start', async () => {
  const { job, calls } = manual();
  await Promise.all([job.start('a'), calls[0].resolve('old')]);
  void job.start('a');
  job.cancel('a');
  expect(job.find('a')).toMatchObject({ status: 'cancelled', value: 'old' });
  await Promise.all([job.start('a'), calls[2].reject(new Error('broken'))]);
  expect(job.find('a')).toMatchObject({ status: 'failed', error: 'broken', value: 'old' });
  await Promise.all([job.start('a'), calls[3].resolve('new')]);
  expect(job.runs).toEqual([{ input: 'a', status: 'done', value: 'new' }]);
});

test('a queue runs in order, past a cancelled run and a failed one', async () => {
  const { job, calls, statuses } = manual({ queue: true });
  const ends = ['a', 'b', 'c'].map((input) => job.start(input));
  job.cancel('a');
  job.cancel('a');
  expect(statuses()).toEqual(['a cancelled', 'b running', 'c waiting']);
  calls[1].reject(new Error('broken'));
  await ends[1];
  expect(statuses()).toEqual(['a cancelled', 'b failed', 'c running']);
});

test('as many earlier results are kept as asked', async () => {
  const { job, calls, statuses } = manual({ keep: 1 });
  for (const input of ['a', 'b', 'c']) await Promise.all([job.start(input), calls.at(-1).resolve(input)]);
  expect(statuses()).toEqual(['b done', 'c done']);
});

test('a run times out on silence, and not while it reports', () => {
  vi.useFakeTimers();
  const { job, calls, worker } = manual({ timeoutMs: 2000 });
  void job.start('a');
  vi.advanceTimersByTime(1500);
  calls[0].report(0.5);
  vi.advanceTimersByTime(1500);
  expect(job.find('a')).toMatchObject({ status: 'running', progress: 0.5 });
  vi.advanceTimersByTime(500);
  expect(job.find('a').error).toBe('There was no answer for 2 seconds.');
  expect(worker.stop).toHaveBeenCalledOnce();
});
