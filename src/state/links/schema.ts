/** A schema names a page's parameters and their codecs. Nothing here needs a browser. */
import { choice, flag, integer, optional, text, type Codec } from './codecs';

export type Schema = Record<string, Codec<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]['fallback'] };

/** For each parameter, those whose change leaves it meaningless. */
export type Ties = Partial<Record<string, readonly string[]>>;

export interface Link {
  path: string;
  parameters: URLSearchParams;
}

/** These follow the user from page to page. */
export const carried = {
  backend: text(),
  model: text(),
  /** The target language of a published model that has several. */
  to: text(),
  sentence: text(),
  word: text(),
  /** A typed translation, and the sentence that it is `for`. */
  reference: text(),
  for: text(),
  corpus: text(),
  /** Which of a Transformer's attention is shown, counted from 1. With no head it is the layer's mean. */
  layer: integer(1),
  head: integer(1),
  lang: optional(choice(['en', 'zh'])),
  lesson: text(),
  lessonStep: integer(1),
  present: flag(),
  lecture: text(),
  slide: integer(1),
};

/** Every page has these. Those that are not carried end when it is left. */
export const common = {
  ...carried,
  solo: text(),
  embed: flag(),
  /** Keeps the page's sentence box above a figure that is shown alone. */
  box: flag(),
  numbers: text(),
  card: flag(),
  click: integer(-Infinity),
};
export type Common = typeof common;

export function commonTies(parameters: URLSearchParams): Ties {
  const owner = ['for', 'sentence'].find((name) => parameters.has(name));
  return {
    word: ['sentence', 'to'],
    to: ['model'],
    layer: ['model'],
    head: ['model'],
    reference: owner ? [owner] : ['sentence', 'model'],
  };
}

export function parseLink(hash: string): Link {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path.replace(/\/$/, '') || '/', parameters: new URLSearchParams(query) };
}

export function formatLink({ path, parameters }: Link): string {
  // Safari 16 has no `size`.
  return String(parameters) ? `#${path}?${parameters}` : `#${path}`;
}

/** The name under which a schema lists a parameter: `r` for `r2`, if `r` is a series. */
export function nameIn(schema: Schema, key: string): string | undefined {
  const stem = key.replace(/\d+$/, '');
  if (schema[stem]?.kind === 'series') return stem === key ? undefined : stem;
  return Object.hasOwn(schema, key) ? key : undefined;
}

export function only(schema: Schema, parameters: URLSearchParams): URLSearchParams {
  return new URLSearchParams([...parameters].filter(([key]) => nameIn(schema, key)));
}

/** A parameter as its codec reads it. A series is gathered into one text. */
export function spelling(parameters: URLSearchParams, name: string, codec?: Codec<unknown>): string | null {
  if (codec?.kind !== 'series') return parameters.get(name);
  const texts: string[] = [];
  while (texts.length < codec.most! && parameters.has(`${name}${texts.length + 1}`))
    texts.push(parameters.get(`${name}${texts.length + 1}`)!);
  return texts.length ? JSON.stringify(texts) : null;
}

export function decode<Value>(codec: Codec<Value>, spelt: string | null): Value {
  return (spelt === null ? undefined : codec.read(spelt)) ?? codec.fallback;
}

function write(
  parameters: URLSearchParams,
  name: string,
  value: unknown,
  codec = text() as Codec<unknown>,
): void {
  if (codec.kind === 'series') {
    for (const key of [...only({ [name]: codec }, parameters).keys()]) parameters.delete(key);
    (value as string[] | undefined)?.forEach((each, index) => parameters.set(`${name}${index + 1}`, each));
    return;
  }
  const isUsual = (spelt: string): boolean =>
    codec.fallback !== undefined && spelt === codec.write(codec.fallback!);
  if (value === undefined || isUsual(codec.write(value!))) parameters.delete(name);
  else parameters.set(name, codec.write(value!));
}

/** `undefined` removes a parameter. */
export function withChanges(schema: Schema, parameters: URLSearchParams, changes: object): URLSearchParams {
  const changed = new URLSearchParams(parameters);
  for (const [name, value] of Object.entries(changes)) write(changed, name, value, schema[name]);
  return changed;
}

/** `after`, without what is tied to a parameter that differs from `before`. Those `spared` stay anyway. */
export function stillApplying(
  schema: Schema,
  ties: Ties,
  before: URLSearchParams,
  after: URLSearchParams,
  spared: object = {},
): URLSearchParams {
  const differs = (name: string): boolean =>
    spelling(before, name, schema[name]) !== spelling(after, name, schema[name]);
  const stale = Object.keys(ties).find(
    (name) => !(name in spared) && spelling(after, name, schema[name]) !== null && ties[name]!.some(differs),
  );
  if (!stale) return after;
  return stillApplying(schema, ties, before, withChanges(schema, after, { [stale]: undefined }), spared);
}
