/** The queue of experiments. It lives outside the page, so it goes on while the user is elsewhere. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { CorpusSource } from '../../corpus/source';
import { formatVariant, type Plan } from '../../neural/experiments/plan';
import type { BackendChoice } from '../../neural/backends';
import type { TimedProgress } from '../../services/compare/experiment';
import { Cancelled } from '../../workers/connect';
import { connectCompare } from './connection';
import type { Choice } from './plan-link';

export interface Order {
  choice: Choice;
  plan: Plan;
  source: CorpusSource;
}

export interface Job extends Order {
  id: number;
  status: 'waiting' | 'running' | 'finished' | 'failed';
  progress?: TimedProgress;
  /** How long it took, once finished. */
  seconds: number;
  study?: { report: Blob; backend: BackendChoice };
  error?: string;
}

export const useJobs = create<{ jobs: Job[] }>(() => ({ jobs: [] }));
const worker = connectCompare();
let lastId = 0;

const keyOf = ({ variants, epochs, seeds }: Plan): string =>
  [...variants.map(formatVariant), epochs, seeds].join();

export function fills(job: Job, { plan, source }: Order): boolean {
  return keyOf(job.plan) === keyOf(plan) && job.source === source;
}

export const isActive = ({ status }: Job): boolean => status === 'waiting' || status === 'running';

function update(id: number, changes: Partial<Job>): void {
  useJobs.setState(({ jobs }) => ({
    jobs: jobs.map((job) => (job.id === id ? { ...job, ...changes } : job)),
  }));
}

async function runNext(): Promise<void> {
  const job = useJobs.getState().jobs.find(isActive);
  if (job?.status !== 'waiting') return;
  const { id, source, plan } = job;
  const report = (progress: TimedProgress): void => update(id, { progress });
  update(id, { status: 'running' });
  try {
    const study = await worker.call((api) => api.run(source, plan, proxy(report)));
    update(id, { status: 'finished', study, seconds: study.seconds });
  } catch (error) {
    if (error instanceof Cancelled) return;
    update(id, { status: 'failed', error: (error as Error).message });
  }
  // Frees the models' memory, and lets the next job start on the backend that the link then names.
  worker.stop();
  void runNext();
}

/** Replaces any earlier job for the same order, which must not be active. */
export function enqueue(order: Order): void {
  const job: Job = { ...order, id: ++lastId, status: 'waiting', seconds: 0 };
  useJobs.setState(({ jobs }) => ({ jobs: [...jobs.filter((other) => !fills(other, order)), job] }));
  void runNext();
}

export function remove({ id, status }: Job): void {
  if (status === 'running') worker.stop();
  useJobs.setState(({ jobs }) => ({ jobs: jobs.filter((job) => job.id !== id) }));
  void runNext();
}

// The queue lives only in this tab.
window.addEventListener('beforeunload', (event) => {
  if (useJobs.getState().jobs.some(isActive)) event.preventDefault();
});
