/** Kernels that move, add or map whole rows. */
import { perElement, type Shader } from '../shader';

/** The hash of dropout.ts. */
const helpers = /* wgsl */ `
  fn dropout(index: u32, value: f32) -> f32 {
    if (args.threshold == 0u) { return value * args.scale; }
    var bits = args.seed + index * 0x9e3779b9u;
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return select(0.0, value * args.scale, ((bits ^ (bits >> 16u)) >> 8u) >= args.threshold);
  }`;

export const zero = perElement('out', 'out_set(r, c, 0.0);');

const move = (source: string): Shader =>
  perElement(
    'out',
    /* wgsl */ `
  let value = dropout(element, ${source});
  if (args.accumulate != 0u) { out_add(r, c, value); } else { out_set(r, c, value); }`,
    { helpers },
  );

export const copy = move('x_at(r, c)');
export const gather = move('table_at(u32(ids_at(r, 0)), c)');

export const scatter = perElement(
  'x',
  /* wgsl */ `
  if (ids_at(r, 1) == 0.0) { return; }
  var total = 0.0;
  var row = r;
  loop {
    total += dropout(row * x_columns() + c, x_at(row, c));
    row = u32(ids_at(row, 2));
    if (row == 0u) { break; }
  }
  table_add(u32(ids_at(r, 0)), c, total);`,
  { index: 1, helpers },
);

const SIDE = 16;

/** A workgroup takes 16 columns, and shares each one's rows among 16 lanes. */
export const sumRows: Shader = {
  lanes: SIDE * SIDE,
  threads: ([out]) => Math.ceil(out.columns / SIDE) * SIDE * SIDE,
  source: /* wgsl */ `
    const SIDE = ${SIDE}u;
    var<workgroup> partial: array<f32, LANES>;
    fn kernel(group: u32, lane: u32) {
      let c = group * SIDE + lane % SIDE;
      var total = 0.0;
      for (var r = lane / SIDE; c < out_columns() && r < x_rows(); r += SIDE) { total += x_at(r, c); }
      partial[lane] = total;
      workgroupBarrier();
      if (lane >= SIDE || c >= out_columns()) { return; }
      for (var other = lane + SIDE; other < LANES; other += SIDE) { total += partial[other]; }
      out_add(0, c, total);
    }`,
};

export const tanhForward = perElement('x', 'x_set(r, c, safeTanh(x_at(r, c)));');

export const tanhBackward = perElement('y', 'dY_set(r, c, dY_at(r, c) * (1.0 - y_at(r, c) * y_at(r, c)));', {
  index: 1,
});

export const reluForward = perElement('x', 'x_set(r, c, max(x_at(r, c), 0.0));');

export const reluBackward = perElement('dY', 'if (y_at(r, c) <= 0.0) { dY_set(r, c, 0.0); }');

export const rotate = perElement(
  'x',
  /* wgsl */ `
  let partner = c + x_columns() / 2u;
  if (partner >= x_columns()) { return; }
  let angles = u32(ids_at(r, 0));
  let sine = select(1.0, -1.0, args.back != 0u) * table_at(angles, c);
  let cosine = table_at(angles, partner);
  let pair = vec2f(x_at(r, c), x_at(r, partner));
  x_set(r, c, pair.x * cosine - pair.y * sine);
  x_set(r, partner, pair.y * cosine + pair.x * sine);`,
);
