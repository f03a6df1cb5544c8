/** The state in the link, `#/path?name=value`, which is how a view is shared and how Back works. */
import { create } from 'zustand';

/** These follow the user from page to page. */
const CARRIED = [
  ...['backend', 'model', 'sentence', 'word', 'corpus', 'lang'],
  ...['lesson', 'lessonStep', 'present', 'lecture', 'slide'],
];

/** Marks the history entries that we wrote, whose parameters are complete. */
const OWN_ENTRY = 'attention-lab';
const REPLACE_DELAY_MS = 100;
let pendingReplace = 0;

interface Link {
  path: string;
  parameters: URLSearchParams;
}

/** `undefined` removes a parameter. */
export type LinkChanges = Record<string, string | number | undefined>;

export function parseLink(hash: string): Link {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path.replace(/\/$/, '') || '/', parameters: new URLSearchParams(query) };
}

export function formatLink({ path, parameters }: Link): string {
  return parameters.size ? `#${path}?${parameters}` : `#${path}`;
}

function carriedFrom(parameters: URLSearchParams): URLSearchParams {
  return new URLSearchParams([...parameters].filter(([name]) => CARRIED.includes(name)));
}

export const useLink = create<Link>(() => ({ path: '/', parameters: new URLSearchParams() }));

/** The address of a page, with the parameters that follow the user and any changes. */
export function linkTo(path: string, changes: LinkChanges = {}): string {
  const current = useLink.getState();
  const parameters =
    path === current.path ? new URLSearchParams(current.parameters) : carriedFrom(current.parameters);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) parameters.delete(name);
    else parameters.set(name, String(value));
  }
  return formatLink({ path, parameters });
}

function writeAddress(): void {
  clearTimeout(pendingReplace);
  history.replaceState(OWN_ENTRY, '', formatLink(useLink.getState()));
}

/** Use `replace` for a change too small for Back to stop at, such as a step of a player. */
export function go(address: string, mode: 'push' | 'replace' = 'push'): void {
  if (mode === 'replace') {
    // Browsers refuse more than about a hundred history changes in ten seconds, which one drag can make.
    clearTimeout(pendingReplace);
    pendingReplace = window.setTimeout(writeAddress, REPLACE_DELAY_MS);
  } else {
    // The entry being left must be up to date, for Back.
    writeAddress();
    if (address !== location.hash) history.pushState(OWN_ENTRY, '', address);
  }
  useLink.setState(parseLink(address));
}

export function changeLink(changes: LinkChanges, mode: 'push' | 'replace' = 'push'): void {
  go(linkTo(useLink.getState().path, changes), mode);
}

/** Clears the page's own settings and its sentence. The model, corpus and backend stay. */
export function resetLink(): void {
  const { path, parameters } = useLink.getState();
  const kept = carriedFrom(parameters);
  for (const name of ['sentence', 'word']) kept.delete(name);
  go(formatLink({ path, parameters: kept }));
}

export function useParameter(name: string): string | undefined {
  return useLink(({ parameters }) => parameters.get(name) ?? undefined);
}

/** A parameter that is one of a few words. Anything else counts as the first. */
export function useChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice, (choice: Choice) => void] {
  const value = useParameter(name);
  return [
    choices.find((choice) => choice === value) ?? choices[0],
    (choice) => changeLink({ [name]: choice === choices[0] ? undefined : choice }),
  ];
}

/** A parameter that is a whole number, held within bounds. */
export function useInteger(
  name: string,
  fallback: number,
  least: number,
  most: number,
): [number, (value: number) => void] {
  const value = Number.parseInt(useParameter(name) ?? '');
  return [
    Math.min(most, Math.max(least, Number.isNaN(value) ? fallback : value)),
    (next) => changeLink({ [name]: next }, 'replace'),
  ];
}

/** Follows the address bar. A typed address keeps the backend, model, corpus and language that it does not name. */
export function followLink(): void {
  const read = (earlier: URLSearchParams): void => {
    clearTimeout(pendingReplace);
    const link = parseLink(location.hash);
    if (history.state !== OWN_ENTRY) {
      for (const name of ['backend', 'model', 'corpus', 'lang']) {
        if (earlier.has(name) && !link.parameters.has(name)) link.parameters.set(name, earlier.get(name)!);
      }
      history.replaceState(OWN_ENTRY, '', formatLink(link));
    }
    useLink.setState(link);
  };
  // `?backend=…` may also stand before the hash.
  read(new URLSearchParams(location.search));
  window.addEventListener('popstate', () => read(useLink.getState().parameters));
}
