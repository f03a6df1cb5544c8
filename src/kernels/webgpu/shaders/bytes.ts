/** Kernels that read 8-bit weights where they lie, four to a word. */
import { perElement, WORKGROUP_SIZE, type Shader } from '../shader';

const helpers = /* wgsl */ `
  fn unpack(word: i32) -> vec4f { return vec4f((vec4i(word) << vec4u(24, 16, 8, 0)) >> vec4u(24)); }`;

const TEAM = 8;
const ROWS = 4;

/** A team of lanes shares the depth of one column, for four rows, so that a beam reads each weight once. */
export const matmulBytes: Shader = {
  words: 'bytes',
  threads: ([out]) =>
    Math.ceil((out.columns * TEAM) / WORKGROUP_SIZE) * WORKGROUP_SIZE * Math.ceil(out.rows / ROWS),
  source: /* wgsl */ `${helpers}
    const TEAM = ${TEAM}u;
    const ROWS = ${ROWS}u;
    var<workgroup> partial: array<vec4f, LANES>;
    fn kernel(group: u32, lane: u32) {
      let across = (out_columns() * TEAM + LANES - 1u) / LANES;
      let first = group / across * ROWS;
      let c = (group % across * LANES + lane) / TEAM;
      var sums = vec4f();
      for (var word = lane % TEAM; c < out_columns() && word < bytes_columns(); word += TEAM) {
        let weights = unpack(bytes_at(c, word));
        let k = 4u * word;
        for (var i = 0u; i < ROWS && first + i < out_rows(); i++) {
          let r = first + i;
          sums[i] += dot(weights, vec4f(a_at(r, k), a_at(r, k + 1u), a_at(r, k + 2u), a_at(r, k + 3u)));
        }
      }
      partial[lane] = sums;
      workgroupBarrier();
      let i = lane % TEAM;
      if (i >= ROWS || first + i >= out_rows() || c >= out_columns()) { return; }
      var total = 0.0;
      for (var other = lane - i; other < lane - i + TEAM; other++) { total += partial[other][i]; }
      let value = total * scales_at(0, c) + bias_at(0, c);
      if (args.accumulate != 0u) { out_add(first + i, c, value); } else { out_set(first + i, c, value); }
    }`,
};

export const gatherBytes: Shader = {
  ...perElement(
    'out',
    /* wgsl */ `
  let id = select(r, u32(ids_at(r, 0)), ids_columns() != 0u);
  out_set(r, c, unpack(table_at(id, c / 4u))[c % 4u] * scales_at(0, id) * args.scale);`,
    { helpers },
  ),
  words: 'table',
};
