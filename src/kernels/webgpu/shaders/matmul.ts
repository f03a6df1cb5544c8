import { WORKGROUP_SIZE, type Shader } from '../shader';

/** Each thread keeps a 4×4 tile of the output in registers. Reads past an edge are clamped, and never stored. */
export const matmul: Shader = {
  threads: ([out]) => Math.ceil(out.rows / 4) * Math.ceil(out.columns / 4),
  source: /* wgsl */ `
    fn left(rows: vec4u, k: u32) -> vec4f {
      if (args.transposeA != 0u) { return vec4f(a_at(k, rows.x), a_at(k, rows.y), a_at(k, rows.z), a_at(k, rows.w)); }
      return vec4f(a_at(rows.x, k), a_at(rows.y, k), a_at(rows.z, k), a_at(rows.w, k));
    }

    fn right(k: u32, columns: vec4u) -> vec4f {
      if (args.transposeB != 0u) { return vec4f(b_at(columns.x, k), b_at(columns.y, k), b_at(columns.z, k), b_at(columns.w, k)); }
      return vec4f(b_at(k, columns.x), b_at(k, columns.y), b_at(k, columns.z), b_at(k, columns.w));
    }

    fn storeRow(r: u32, first: u32, values: vec4f) {
      if (r >= out_rows()) { return; }
      for (var c = first; c < min(first + 4u, out_columns()); c++) {
        let value = values[c - first] + bias_at(0, c);
        if (args.accumulate != 0u) { out_add(r, c, value); } else { out_set(r, c, value); }
      }
    }

    fn kernel(group: u32, lane: u32) {
      let tile = group * ${WORKGROUP_SIZE} + lane;
      let tilesAcross = (out_columns() + 3u) / 4u;
      let r = tile / tilesAcross * 4u;
      let c = tile % tilesAcross * 4u;
      if (r >= out_rows()) { return; }
      let rows = min(r + vec4u(0, 1, 2, 3), vec4u(out_rows() - 1u));
      let columns = min(c + vec4u(0, 1, 2, 3), vec4u(out_columns() - 1u));
      let depth = select(a_columns(), a_rows(), args.transposeA != 0u);
      var sums = mat4x4f();
      for (var k = 0u; k < depth; k++) {
        let x = left(rows, k);
        let y = right(k, columns);
        sums += mat4x4f(x.x * y, x.y * y, x.z * y, x.w * y);
      }
      for (var i = 0u; i < 4u; i++) { storeRow(r + i, c, sums[i]); }
    }`,
};
