/** Layer normalisation, one workgroup a row. */
import { perRow } from '../shader';

export const normForward = perRow(
  'out',
  /* wgsl */ `
  let size = x_columns();
  var share = 0.0;
  for (var c = lane; c < size; c += LANES) { share += x_at(r, c); }
  let mean = select(groupSum(lane, share) / f32(size), 0.0, args.rms != 0u);
  share = 0.0;
  for (var c = lane; c < size; c += LANES) { share += (x_at(r, c) - mean) * (x_at(r, c) - mean); }
  let factor = inverseSqrt(groupSum(lane, share) / f32(size) + args.epsilon);
  if (lane == 0u) { inverse_set(r, 0, factor); }
  for (var c = lane; c < size; c += LANES) {
    let value = (x_at(r, c) - mean) * factor;
    standard_set(r, c, value);
    out_set(r, c, value * gain_at(0, c) + bias_at(0, c));
  }`,
);

export const normBackward = perRow(
  'dX',
  /* wgsl */ `
  let size = dX_columns();
  var shares = vec2f();
  for (var c = lane; c < size; c += LANES) {
    let pair = dY_at(r, c) * vec2f(standard_at(r, c), 1.0);
    terms_set(r, c, pair.x);
    terms_set(r, size + c, pair.y);
    shares += pair * gain_at(0, c);
  }
  let slope = groupSum(lane, shares.x) / f32(size);
  let mean = select(groupSum(lane, shares.y) / f32(size), 0.0, args.rms != 0u);
  for (var c = lane; c < size; c += LANES) {
    let value = inverse_at(r, 0) * (dY_at(r, c) * gain_at(0, c) - mean - standard_at(r, c) * slope);
    if (args.accumulate != 0u) { dX_add(r, c, value); } else { dX_set(r, c, value); }
  }`,
);
