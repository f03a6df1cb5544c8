const decimal = String.raw`[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)`;
const typedNumber = new RegExp(String.raw`^(${decimal})(?:\s*[/⁄÷]\s*(${decimal}))?\s*(%)?$`);

/** A number as people type it: 0.6, 0,6, .6, 3/5, ⅗, 60% or ０．６. Anything else gives null. */
export function parseNumber(text: string): number | null {
  const parts = typedNumber.exec(text.normalize('NFKC').replaceAll('−', '-').trim());
  if (!parts) return null;
  const [, numerator, denominator = '1', percent] = parts;
  const quotient = Number(numerator.replace(',', '.')) / Number(denominator.replace(',', '.'));
  if (!Number.isFinite(quotient)) return null;
  return percent ? quotient / 100 : quotient;
}
