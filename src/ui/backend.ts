import { backendNames, type BackendName } from '../neural/backends';
import { useLink } from './link';

/** The backend that the link forces, if any. Give it to a worker as its `name`. */
export function askedBackend(): BackendName | undefined {
  return backendNames.find((name) => name === useLink.getState().parameters.get('backend'));
}

/** Calls `restart` when the link comes to ask for another backend. */
export function onBackendChange(restart: () => void): void {
  let asked = askedBackend();
  useLink.subscribe(() => {
    if (asked === askedBackend()) return;
    asked = askedBackend();
    restart();
  });
}
