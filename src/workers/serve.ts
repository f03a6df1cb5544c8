import { expose } from 'comlink';

/** Takes a lock for as long as the worker lives. Over plain http there are no locks. */
function holdLock(name: string): Promise<void> {
  return new Promise((held) => void navigator.locks?.request(name, () => new Promise(() => held())));
}

export interface Lifeline {
  holdLock: typeof holdLock;
}

/** The worker's side of a `Connection`. */
export function serve(api: object): void {
  expose({ ...api, holdLock });
}
