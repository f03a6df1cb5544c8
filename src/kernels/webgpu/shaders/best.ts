import { perRow } from '../shader';

/**
 * Each lane holds the best word of its stripe of columns. A round takes the best of those, and then all lanes
 * search the winner's stripe for its next best, so the row is read little more than once.
 */
export const bestWords = perRow(
  'best',
  /* wgsl */ `
  var own = bestOf(r, args.first + lane, LANES, Word(-LOWEST, -1.0));
  for (var at = 0u; at < best_columns(); at += 2u) {
    let winner = groupBest(lane, own);
    if (lane == 0u) {
      best_set(r, at, winner.id);
      best_set(r, at + 1u, winner.score);
    }
    if (at + 2u == best_columns()) { break; }
    let stripe = (u32(max(winner.id, f32(args.first))) - args.first) % LANES;
    let next = groupBest(lane, bestOf(r, args.first + stripe + lane * LANES, LANES * LANES, winner));
    if (lane == stripe) { own = next; }
  }`,
  /* wgsl */ `
  struct Word { score: f32, id: f32 }

  // The best of every step-th column that ranks below the word taken last.
  fn bestOf(r: u32, start: u32, step: u32, taken: Word) -> Word {
    var found = Word(LOWEST, -1.0);
    for (var c = start; c < scores_columns(); c += step) {
      let score = scores_at(r, c);
      // By its bits, since a GPU need not compare a NaN truly.
      let isFinite = (bitcast<u32>(score) & 0x7f800000u) != 0x7f800000u;
      let isBelow = score < taken.score || (score == taken.score && f32(c) > taken.id);
      if (isFinite && isBelow && score > found.score) { found = Word(score, f32(c)); }
    }
    return found;
  }

  fn groupBest(lane: u32, word: Word) -> Word {
    let score = groupMax(lane, word.score);
    return Word(score, -groupMax(lane, select(LOWEST, -word.id, word.score == score)));
  }`,
);
