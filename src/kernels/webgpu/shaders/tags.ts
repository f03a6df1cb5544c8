/** The kernels of dual-side fusion's second loss. */
import { perElement, perRow } from '../shader';

export const gatherAttended = perElement(
  'out',
  /* wgsl */ `
  let row = u32(ids_at(r, 0));
  var best = 0u;
  for (var j = 1u; j < weights_columns(); j++) {
    if (weights_at(row, j) > weights_at(row, best)) { best = j; }
  }
  out_set(r, c, table_at(best * args.sentences + row % args.sentences, c));`,
);

export const squaredDistance = perRow(
  'x',
  /* wgsl */ `
  var share = 0.0;
  for (var c = lane; c < x_columns(); c += LANES) {
    let difference = x_at(r, c) - y_at(r, c);
    share += difference * difference;
    x_set(r, c, 2.0 * args.scale * difference);
    y_set(r, c, -2.0 * args.scale * difference);
  }
  let total = groupSum(lane, share);
  if (lane == 0u) { losses_set(r, 0, total); }`,
);
