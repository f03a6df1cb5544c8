import { shareEnd, shareStart } from './share';
import { Matrix, V } from './vectors';

export function bestWords(best: Matrix, scores: Matrix, first: i32): void {
  const last = best.columns - 2;
  for (let r = shareStart(scores.rows), end = shareEnd(scores.rows); r < end; r++) {
    for (let at = 0; at <= last; at += 2) {
      best.set(r, at, -1);
      best.set(r, at + 1, -Infinity);
    }
    let floor: f32 = -Infinity;
    for (let four = first; four < scores.columns; four += 4) {
      // Nearly all words fall short of the last place.
      if (!v128.any_true(f32x4.gt(V.load(scores.row(r), four), f32x4.splat(floor)))) continue;
      for (let word = four; word < min(four + 4, scores.columns); word++) {
        const score = scores.at(r, word);
        if (!(score > floor)) continue;
        let at = last;
        for (; at > 0 && best.at(r, at - 1) < score; at -= 2) {
          best.set(r, at, best.at(r, at - 2));
          best.set(r, at + 1, best.at(r, at - 1));
        }
        best.set(r, at, f32(word));
        best.set(r, at + 1, score);
        floor = best.at(r, last + 1);
      }
    }
  }
}
