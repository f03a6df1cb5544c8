/**
 * Numbers as Chinese writes them. This folder imports only types from outside, so that it builds into one file
 * which the page and every worker share.
 */
export const count = (value: number): string => Math.round(value).toLocaleString('zh-Hans');

export const percent = (share: number): string => `${count(100 * share)}%`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${count(seconds)} 秒`;
  if (seconds < 5400) return `${count(seconds / 60)} 分钟`;
  return `${(seconds / 3600).toFixed(1)} 小时`;
}

/** With a real minus sign, and never −0.00. */
export function decimals(value: number, places: number): string {
  const digits = Math.abs(value).toFixed(places);
  return value < 0 && Number(digits) !== 0 ? `−${digits}` : digits;
}

/** Two digits and a power of ten, for a value too small for decimals. */
export const tiny = (value: number): string => value.toExponential(1).replace('-', '−');

/** Words in quotation marks, as a list. */
export const quoted = (words: readonly string[]): string => words.map((word) => `“${word}”`).join('、');
