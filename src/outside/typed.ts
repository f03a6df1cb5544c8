/** The tokens that a user typed for a file that has none. The library keeps them as the item's details. */
import { z } from '../base/zod';

const typedSchema = z.object({ source: z.string().optional(), target: z.string().optional() });
/** One line a sentence. */
export type Typed = z.infer<typeof typedSchema>;

export const typedOf = (details: unknown): Typed => typedSchema.safeParse(details).data ?? {};

const QUOTED = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** Tokens between spaces, or a list as Python prints it. */
function tokensIn(line: string): string[] {
  if (!/^\[\s*['"].*['"]\s*\]$/.test(line)) return line.match(/\S+/g) ?? [];
  return [...line.matchAll(QUOTED)].map(([, single, double]) =>
    (single ?? double).replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped)),
  );
}

export function typedLines(text = ''): string[][] {
  return text.trim()
    ? text
        .trimEnd()
        .split('\n')
        .map((line) => tokensIn(line.trim()))
    : [];
}
