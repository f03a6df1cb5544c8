/** Numbers as English writes them, for the messages. */
export const count = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}
