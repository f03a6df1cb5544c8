/** The most that a traced sentence may hold. Every n-gram is drawn, and the text travels in the link. */
export const maxTypedLength = 2000;

/** Keeps one character past the limit, so that text which is too long is refused rather than cut and scored. */
export function boundTyped(text: string): string {
  return text.slice(0, maxTypedLength + 1);
}
