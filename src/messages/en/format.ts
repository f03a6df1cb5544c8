/** Numbers as English writes them, for the messages. */
const grouped = new Intl.NumberFormat('en');

export const count = (value: number): string => grouped.format(Math.round(value));

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}

/** With a real minus sign, and never −0.00. */
export const decimals = (value: number, places: number): string =>
  value
    .toFixed(places)
    .replace(/^-(?=[0.]+$)/, '')
    .replace('-', '−');

/** Two digits and a power of ten, for a value too small for decimals. */
export const tiny = (value: number): string => value.toExponential(1).replace('-', '−');
