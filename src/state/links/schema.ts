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
  /** `webgpu`, `simd` or `reference`. It may also stand before the `#`. */
  backend: text(),
  /** A shipped model's name, a stored model's id, or `hf:NAME`. */
  model: text(),
  /** The target language of a published model that has several. */
  to: text(),
  /** The source sentence, as typed. */
  sentence: text(),
  /** The pinned word: `s0` is the source's first, and `t2` the target's third. `none` pins nothing. */
  word: text(),
  /** A typed translation. */
  reference: text(),
  /** The sentence that `reference` belongs to. */
  for: text(),
  /** `zh-en`, `fr-en`, `dates`, `reversal`, or a stored corpus's id. */
  corpus: text(),
  /** The Transformer layer in view. */
  layer: integer(1),
  /** The head in view. Without one, the layer's mean shows. */
  head: integer(1),
  /** The interface's language. */
  lang: optional(choice(['en', 'zh'])),
  /** The lesson being followed. */
  lesson: text(),
  /** The lesson's step. */
  lessonStep: integer(1),
  /** The route through the lessons: `transformers` ("Attention to Transformers", the default) or `history` ("How translation got here"). */
  route: text(),
  /** Presenter mode. */
  present: flag(),
  /** The lecture being given. */
  lecture: text(),
  /** The lecture's view. */
  slide: integer(1),
};

/**
 * Every page has these. Those that are not carried end when it is left.
 *
 * @testids `present`, `language`, `app-menu`, `explain-terms`, `copy-link`, `add-view`, `target-language`
 * @testids Figures: `figure-menu`, `figure-solo`, `figure-table`, `figure-svg`, `figure-png`, `figure-csv`,
 *   `figure-json`, `figure-link`, `figure-embed`, `figure-embed-box`, `leave-solo`
 * @testids Notices: `undo`, `job-retry`, `missing-model`, `missing-system`, `simplified-notice`
 * @testids Systems: `system-menu`, `save-system`
 * @testids Published models: `other-published`, `published-name`, `published-download`, `mirror`,
 *   `model-offer`, `published-offer`, `model-arrived`
 * @hook `[data-panel-id]` is a figure's card, with the class `.solo` when alone.
 * @hook `[data-figure]` is a chart. Its marks carry their values, as in `data-row`, `data-column` and
 *   `data-weight`.
 * @hook `[data-side][data-word]` is a word, with `data-lit` when in focus.
 * @hook `[data-model]` is the current model, `[data-choice]` one in the menu, and `[data-shown]` the
 *   attention in view.
 * @hook `[data-card]` is a card's `network`, `size`, `data`, `credit`, `training`, `score` or `limits`.
 * @hook `[aria-busy="true"]` is a result about to be replaced, and `[role="alert"]` an error.
 * @hook `[data-backend]` is the processor's note, with `data-threads` and `data-reason`.
 * @hook `[data-part]` says that code is `slow`, `failed` or `outdated`.
 * @hook `[data-offline]` is `waiting`, `unsaved`, `saving`, `usable` (with the default model), `ready` (with
 *   all), `insecure`, `unavailable` or `development`.
 * @hook `[data-published]` is an offered model. A `[data-download]` has the `data-stage` `waiting`,
 *   `reading`, `downloading`, `checking`, `converting`, `saving`, `stopped` or `failed`.
 */
export const common = {
  ...carried,
  /** The figures to show alone, joined by commas. */
  solo: text(),
  /** Leaves out the top bar, for an iframe. */
  embed: flag(),
  /** Keeps the sentence box above a lone figure. */
  box: flag(),
  /** The figure whose table is open. */
  numbers: text(),
  /** Opens the model's card. */
  card: flag(),
  /** The clicker's steps in this view. */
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
