/** A phone or a tablet may pay for its data, so it fetches nothing large unasked. */
export function isPhone(): boolean {
  return matchMedia('(max-width: 700px), (pointer: coarse)').matches;
}
