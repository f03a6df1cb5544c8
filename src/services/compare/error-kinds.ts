/** The ways to sort a model's outputs. Links and stored notes name them, so none is ever renamed. */

/** What the search and the model's scores say. */
export const causes = [
  'modelError',
  'searchError',
  'impossible',
  'tooLong',
  'sameWords',
  'found',
  'badSource',
  'badReference',
] as const;

/** What the student says. */
export const errorLabels = ['omission', 'repetition', 'order', 'rare', 'sense', 'fine'] as const;
export type ErrorLabel = (typeof errorLabels)[number];

/** Source lengths, in words and punctuation marks. */
export const lengthBands = ['1-5', '6-10', '11-20', '21-40', '41-'] as const;
export type LengthBand = (typeof lengthBands)[number];

export function boundsOf(band: LengthBand): [least: number, most: number] {
  const [least, most] = band.split('-');
  return [Number(least), most ? Number(most) : Infinity];
}
