/** Label widths without a DOM, so that a figure is a pure function of its trace. They err on the wide side. */
export const TOKEN_SIZE = 20;
export const SMALL_SIZE = 14;

/** In ems. The first pattern that matches counts. */
const advances: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijlI.,:;!'’| ]/, 0.3],
  [/[frt()[\]/-]/, 0.41],
  [/[mwMW%@…→—]/, 0.98],
  [/[a-zß-ÿœ?"]/, 0.61],
  [/[0-9−+=]/, 0.66],
  [/[\u0020-\u058f]/, 0.75],
  [/\p{Extended_Pictographic}/u, 1.3],
];

const known = new Map<string, number>();

function advanceOf(character: string): number {
  if (!known.has(character))
    known.set(character, advances.find(([pattern]) => pattern.test(character))?.[1] ?? 1);
  return known.get(character)!;
}

export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += advanceOf(character);
  return Math.ceil(ems * size);
}
