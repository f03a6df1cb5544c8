/** A worker's one engine. The page names the backend that its link asks for in the worker's `name`. */
import { backendNames } from '../neural/backends';
import { startEngine, type Engine } from '../neural/engine';

let engine: Promise<Engine> | undefined;

export function workerEngine(): Promise<Engine> {
  return (engine ??= startEngine(backendNames.find((name) => name === self.name)));
}
