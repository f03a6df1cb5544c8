/** What the build got from the services for the calls that pages open with. See scripts/first-calls.ts. */
import type { Remote } from 'comlink';
import { create } from 'zustand';
import { unpack, type Packed } from '../base/exact-json';
import { callKey, type Door } from '../workers/call-key';
import { Cancelled, Connection } from '../workers/connect';
import { linkedBackend } from './backend';

const answers = new Map<string, Packed>();

/** A page passes its own file, which so arrives with its code. */
export function addFirstAnswers(json: string): void {
  for (const [key, answer] of JSON.parse(json)) answers.set(key, answer);
}

/** The build's answer to exactly this call, if it has one. A link that forces a backend asks to see that at work. */
export function firstAnswer(door: Door, method: string, given: unknown[]): { value: unknown } | undefined {
  if (answers.size === 0 || linkedBackend()) return undefined;
  const key = callKey(door, method, given, new URL('.', document.baseURI).href);
  return key && answers.has(key) ? { value: unpack(answers.get(key)!) } : undefined;
}

/** How many calls wait for a worker that has yet to reach what its page already shows. */
export const useCatchingUp = create(() => 0);

type Methods = Record<string, (...given: unknown[]) => Promise<unknown>>;

/**
 * Answers at once where the build has the answer. The worker still gets the call, so that it has loaded or trained
 * what the next one needs. If that fails, the next call fails too, and is the one to say why.
 */
export class AnsweredConnection<Api> extends Connection<Api> {
  /** The calls that the build has answered and the worker has not. */
  private readonly behind = new Set<Promise<unknown>>();

  constructor(
    private readonly door: Door,
    createWorker: () => Worker,
  ) {
    super(createWorker);
  }

  override call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return super.call((api) => {
      // A request that goes on after its worker was stopped must not start another.
      const get =
        (_: object, method: string): Methods[string] =>
        (...given) =>
          this.isServing(api) ? this.ask(api as Methods, method, given) : Promise.reject(new Cancelled());
      return use(new Proxy({}, { get }) as Remote<Api>);
    });
  }

  private ask(api: Methods, method: string, given: unknown[]): Promise<unknown> {
    const known = firstAnswer(this.door, method, given);
    const live = api[method](...given);
    if (known) {
      const following: Promise<unknown> = super
        .call(() => live)
        .catch(() => {})
        .finally(() => this.behind.delete(following));
      this.behind.add(following);
      return Promise.resolve(known.value);
    }
    if (this.behind.size > 0) {
      const count = (change: number) => (): void => useCatchingUp.setState((calls) => calls + change);
      count(1)();
      Promise.race([live, Promise.all(this.behind)]).then(count(-1), count(-1));
    }
    return live;
  }
}
