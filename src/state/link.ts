/** The view lives in the link, `#/path?name=value`, which is how it is shared and how Back works. */
import { useMemo } from 'react';
import { create } from 'zustand';
import {
  carried,
  common,
  commonTies,
  decode,
  formatLink,
  nameIn,
  only,
  parseLink,
  spelling,
  stillApplying,
  withChanges,
  type Common,
  type Link,
  type Schema,
  type Ties,
  type Values,
} from './links/schema';

export { formatLink, parseLink };

/** Use `replace` for a change too small for Back to stop at, such as a step of a player. */
export type Mode = 'push' | 'replace';

export const useLink = create<Link>(() => ({ path: '/', parameters: new URLSearchParams() }));

/** The parameters of one page, and those of every page. */
export interface Page<S extends Schema = Common> {
  readonly path: string;
  readonly schema: S;
  /** Every value, from the present link or from an address. */
  read(address?: string): Values<S>;
  /** An address with just these values, whatever the present link holds. */
  address(values?: Partial<Values<S>>): string;
  /** The address that leads here from the present link, with what follows the user and any changes. */
  to(changes?: Partial<Values<S>>): string;
  /** `undefined` removes a value. While another page shows, this changes what the user will return to. */
  change(changes: Partial<Values<S>>, mode?: Mode): void;
}

export type ValuesOf<P extends { schema: Schema }> = Values<P['schema']>;
export type Changes<P extends { schema: Schema } = Page> = Partial<ValuesOf<P>>;

/** By path, each page whose module has loaded. `own` leaves out the common parameters. */
const pages = new Map<string, { own: Schema; ties: Ties; opening?(): object }>();

function changed({ path, parameters }: Link, changes: object): Link {
  const { own, ties } = pages.get(path) ?? {};
  const schema = { ...common, ...own };
  const after = withChanges(schema, parameters, changes);
  const allTies = { ...commonTies(parameters), ...ties };
  return { path, parameters: stillApplying(schema, allTies, parameters, after, changes) };
}

function addressOf(path: string, changes: object): string {
  const now = useLink.getState();
  return formatLink(
    changed(path === now.path ? now : { path, parameters: only(carried, now.parameters) }, changes),
  );
}

function pageAt<S extends Schema>(path: () => string, schema: S): Page<S> {
  return {
    schema,
    get path() {
      return path();
    },
    read(address) {
      const { parameters } = address === undefined ? useLink.getState() : parseLink(address);
      return Object.fromEntries(
        Object.entries(schema).map(([name, codec]) => [
          name,
          decode(codec, spelling(parameters, name, codec)),
        ]),
      ) as Values<S>;
    },
    address: (values = {}) =>
      formatLink({ path: path(), parameters: withChanges(schema, new URLSearchParams(), values) }),
    to: (changes = {}) => addressOf(path(), changes),
    change(changes, mode) {
      if (path() === useLink.getState().path) go(addressOf(path(), changes), mode);
      else remember(changed(parseLink(returnTo(path())), changes));
    },
  };
}

/** Whichever page shows, for code that uses only the common parameters. */
export const anyPage: Page = pageAt(() => useLink.getState().path, common);

/**
 * `ties` lists, for a parameter, those whose change removes it: a step of one sentence means nothing in the next.
 * `opening` gives what a first visit from the menu adds, where an older link without it must keep another meaning.
 */
export function definePage<Own extends Schema>(
  path: string,
  own: Own,
  ties: { [Name in keyof Own]?: readonly NoInfer<(keyof Own | keyof Common) & string>[] } = {},
  opening?: () => NoInfer<Partial<Values<Own>>>,
): Page<Common & Own> {
  pages.set(path, { own, ties, opening });
  return pageAt(() => path, { ...common, ...own });
}

/** A value keeps its identity until its spelling changes. */
export function useLinked<S extends Schema, Name extends keyof S & string>(
  { schema }: Page<S>,
  name: Name,
): Values<S>[Name] {
  const codec = schema[name];
  const spelt = useLink(({ parameters }) => spelling(parameters, name, codec));
  return useMemo(() => decode(codec, spelt), [codec, spelt]);
}

export function useSetting<S extends Schema, Name extends keyof S & string>(
  page: Page<S>,
  name: Name,
  mode?: Mode,
): [Values<S>[Name], (value: Values<S>[Name]) => void] {
  return [useLinked(page, name), (value) => page.change({ [name]: value } as Partial<Values<S>>, mode)];
}

type NumberIn<S extends Schema> = {
  [Name in keyof S]: S[Name]['fallback'] extends number | undefined ? Name : never;
}[keyof S];

/** A number whose default and bounds depend on what is shown. Back does not stop at its changes. */
export function useBounded<S extends Schema>(
  page: Page<S>,
  name: NumberIn<S> & string,
  fallback: number,
  least: number,
  most: number,
): [number, (value: number) => void] {
  const [value, set] = useSetting(page, name, 'replace');
  return [Math.min(most, Math.max(least, (value as number | undefined) ?? fallback)), set];
}

/** How each page was left, for as long as the tab lives. After a reload its module may not be loaded, so its names and ties are kept too. */
type Memory = Record<string, { query: string; own: Schema; ties: Ties } | undefined>;
const MEMORY_KEY = 'attention-lab.pages.1';
let memory: Memory = {};

function remember({ path, parameters }: Link): void {
  const page = pages.get(path);
  if (!page) return;
  memory[path] = { ...page, query: String(parameters) };
  try {
    sessionStorage.setItem(MEMORY_KEY, JSON.stringify(memory));
  } catch {
    // It still holds until a reload.
  }
}

/** The address of a page as the user left it, less what belonged to another sentence, model or corpus. */
export function returnTo(path: string): string {
  const left = memory[path];
  const now = useLink.getState();
  if (path === now.path) return addressOf(path, {});
  if (!left) return addressOf(path, pages.get(path)?.opening?.() ?? {});
  const before = new URLSearchParams(left.query);
  const own = [...before].filter(([key]) => nameIn(left.own, key) && !nameIn(common, key));
  const after = new URLSearchParams([...only(carried, now.parameters), ...own]);
  return formatLink({ path, parameters: stillApplying(left.own, left.ties, before, after) });
}

/** Marks the history entries that we wrote, whose parameters are complete. */
const OWN_ENTRY = 'attention-lab';
const REPLACE_DELAY_MS = 100;
let pendingReplace: number | undefined;

function writeAddress(): void {
  clearTimeout(pendingReplace);
  history.replaceState(OWN_ENTRY, '', formatLink(useLink.getState()));
}

function show(link: Link): void {
  if (link.path !== useLink.getState().path) remember(useLink.getState());
  useLink.setState(link);
}

export function go(address: string, mode: Mode = 'push'): void {
  if (mode === 'replace') {
    // Browsers refuse more than about a hundred history changes in ten seconds, which one drag can make.
    clearTimeout(pendingReplace);
    pendingReplace = window.setTimeout(writeAddress, REPLACE_DELAY_MS);
  } else {
    // The entry being left must be up to date, for Back.
    writeAddress();
    if (address !== location.hash) history.pushState(OWN_ENTRY, '', address);
  }
  show(parseLink(address));
}

/** Clears the page's own settings and its sentence. The model, corpus and backend stay. */
export function resetLink(): void {
  const { path, parameters } = useLink.getState();
  const kept = only(carried, parameters);
  for (const name of ['sentence', 'word', 'reference', 'for', 'layer', 'head']) kept.delete(name);
  go(formatLink({ path, parameters: kept }));
}

/**
 * Follows the address bar. A typed address keeps the backend, model, corpus and language that it does not name. A view of
 * a lecture or lesson keeps no model or corpus, since its words are about its own.
 */
export function followLink(): void {
  const read = (earlier: URLSearchParams): Link => {
    clearTimeout(pendingReplace);
    const link = parseLink(location.hash);
    if (history.state !== OWN_ENTRY) {
      const ofModel = link.parameters.has('model') ? [] : ['model', 'to'];
      const isGuided = link.parameters.has('lecture') || link.parameters.has('lesson');
      for (const name of ['backend', ...(isGuided ? [] : [...ofModel, 'corpus']), 'lang']) {
        if (earlier.has(name) && !link.parameters.has(name)) link.parameters.set(name, earlier.get(name)!);
      }
      history.replaceState(OWN_ENTRY, '', formatLink(link));
    }
    return link;
  };
  try {
    memory = JSON.parse(sessionStorage.getItem(MEMORY_KEY) ?? '{}');
  } catch {
    // Storage is refused, so every page opens afresh.
  }
  // `?backend=…` may also stand before the hash.
  useLink.setState(read(new URLSearchParams(location.search)));
  window.addEventListener('popstate', () => show(read(useLink.getState().parameters)));
}
