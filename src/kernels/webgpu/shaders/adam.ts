import { perElement, perRow } from '../shader';

export const sumSquares = perRow(
  'out',
  /* wgsl */ `
  var share = 0.0;
  for (var c = lane; c < x_columns(); c += LANES) { share += x_at(r, c) * x_at(r, c); }
  let total = groupSum(lane, share);
  if (lane == 0u) { out_set(r, 0, total); }`,
);

export const adam = perElement(
  'weights',
  /* wgsl */ `
  // By its exponent bits, since a compiler may assume that every float is finite.
  if ((bitcast<u32>(squaredNorm_at(0, 0)) & 0x7f800000u) == 0x7f800000u) { return; }
  let norm = sqrt(squaredNorm_at(0, 0));
  let g = gradient_at(r, c) * args.clip / max(norm, args.clip);
  let m = mix(g, first_at(r, c), args.beta1);
  let v = mix(g * g, second_at(r, c), args.beta2);
  first_set(r, c, m);
  second_set(r, c, v);
  weights_add(r, c, -args.decay * weights_at(r, c) - args.stepSize * m / (sqrt(v) + args.epsilon));`,
);
