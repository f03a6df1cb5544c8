/** How a value is spelt in a link. One that cannot be read counts as absent, and a default is never written. */

export interface Codec<Value> {
  /** With `choices`, `least` and `most`, what the reference says of it. */
  kind: 'text' | 'choice' | 'integer' | 'decimal' | 'flag' | 'list' | 'series' | 'custom';
  choices?: readonly string[];
  least?: number;
  most?: number;
  fallback: Value;
  read(text: string): Value | undefined;
  write(value: NonNullable<Value>): string;
}

/** Undefined where no default is given. */
type Or<Value, Fallback> = Value | Extract<Fallback, undefined>;

export function text<Fallback extends string | undefined = undefined>(
  fallback?: Fallback,
): Codec<Or<string, Fallback>> {
  return { kind: 'text', fallback: fallback!, read: String, write: String };
}

/** One of a few words, by default the first. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  fallback: NoInfer<Choice> = choices[0],
): Codec<Choice> {
  const read = (word: string): Choice | undefined => choices.find((each) => each === word);
  return { kind: 'choice', choices, fallback, read, write: String };
}

const bounded =
  (kind: 'integer' | 'decimal', parse: (text: string) => number) =>
  <Fallback extends number | undefined = undefined>(
    least = 0,
    most = Number.MAX_SAFE_INTEGER,
    fallback?: Fallback,
  ): Codec<Or<number, Fallback>> => ({
    ...{ kind, least, most, fallback: fallback!, write: String },
    read: (digits) =>
      Number.isNaN(parse(digits)) ? undefined : Math.min(most, Math.max(least, parse(digits))),
  });

/** A number past a bound reads as that bound. */
export const integer = bounded('integer', Number.parseInt);
export const decimal = bounded('decimal', Number.parseFloat);

/** A number under its least counts as absent. */
export function unlessBelow<Value>(codec: Codec<Value>): Codec<Value> {
  return {
    ...codec,
    read: (digits) => (Number.parseFloat(digits) < codec.least! ? undefined : codec.read(digits)),
  };
}

/** `1` or `0`. */
export function flag(fallback = false): Codec<boolean> {
  return {
    kind: 'flag',
    fallback,
    read: (digit) => (digit === '1' ? true : digit === '0' ? false : undefined),
    write: (on) => (on ? '1' : '0'),
  };
}

/** Items that cannot be read are left out. */
export function list<Item>(item: Codec<Item>, separator = ','): Codec<readonly NonNullable<Item>[]> {
  return {
    ...item,
    kind: 'list',
    fallback: [],
    read: (items) => (items ? items.split(separator).flatMap((each) => wrap(item.read(each))) : []),
    write: (items) => items.map((each) => item.write(each)).join(separator),
  };
}

const wrap = <Item>(item: Item): NonNullable<Item>[] => (item === undefined || item === null ? [] : [item]);

/** Texts in numbered parameters: the series `r` is `r1`, `r2` and so on, up to the first that is absent. */
export function series(most: number): Codec<readonly string[]> {
  return { kind: 'series', most, fallback: [], read: JSON.parse, write: JSON.stringify };
}

/** A page's own spelling. `read` gives undefined for what it cannot read, and must not throw. */
export function custom<Value, Fallback extends Value | undefined = undefined>(
  read: (text: string) => Value | undefined,
  write: (value: Value) => string,
  fallback?: Fallback,
): Codec<Or<Value, Fallback>> {
  return { kind: 'custom', fallback: fallback!, read, write };
}

/** With no default, for a value whose default depends on what the page shows. */
export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return { ...codec, fallback: undefined };
}
