import type { Shader } from '../shader';

/**
 * Each thread keeps a 4×4 tile of the output in registers, and shares nothing, which suits a software adapter.
 * Reads past an edge are clamped, and never stored.
 */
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
      let tile = group * LANES + lane;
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

const TILED_LANES = 256;

/**
 * A workgroup makes a square tile of the output, from 4×4 blocks of a and b that pass through 16 KiB of workgroup
 * memory. Each lane sums one block of the tile over one slice of the depth. A smaller tile has more slices, so a
 * small output still fills the GPU: 1 slice for a side of 64, and 64 for a side of 8.
 */
export function tiledMatmul(side: number, fourWide: NonNullable<Shader['fourWide']>): Shader {
  const loadBlock = (name: string): string => /* wgsl */ `
    fn ${name}_block(r: u32, c: u32) -> mat4x4f {
      return mat4x4f(${name}_at4(r, c), ${name}_at4(r + 1u, c), ${name}_at4(r + 2u, c), ${name}_at4(r + 3u, c));
    }`;
  return {
    lanes: TILED_LANES,
    fourWide,
    threads: ([out]) => Math.ceil(out.rows / side) * Math.ceil(out.columns / side) * TILED_LANES,
    source: /* wgsl */ `
      const SIDE = ${side}u;
      // In blocks: a tile's side, and the depth of one round. Half the lanes fetch a block of a, and half one of b.
      const ACROSS = SIDE / 4u;
      const HALF = LANES / 2u;
      const DEEP = HALF / ACROSS;
      const SLICES = LANES / (ACROSS * ACROSS);
      var<workgroup> blocks: array<vec4f, 4u * LANES>;
      ${loadBlock('a')}
      ${loadBlock('b')}

      fn put(slot: u32, block: mat4x4f) {
        blocks[slot] = block[0];
        blocks[slot + LANES] = block[1];
        blocks[slot + 2u * LANES] = block[2];
        blocks[slot + 3u * LANES] = block[3];
      }
      fn take(slot: u32) -> mat4x4f {
        return mat4x4f(blocks[slot], blocks[slot + LANES], blocks[slot + 2u * LANES], blocks[slot + 3u * LANES]);
      }
      // Skewed, so that neighbours in either direction fall in different banks.
      fn slotOf(k: u32, across: u32) -> u32 { return k * ACROSS + (across + k) % ACROSS; }

      fn fetch(isA: bool, alongDepth: bool, k: u32, across: u32) -> mat4x4f {
        let at = select(vec2u(k, across), vec2u(across, k), alongDepth);
        if (isA) { return a_block(at.x, at.y); }
        return b_block(at.x, at.y);
      }

      fn kernel(group: u32, lane: u32) {
        let tilesAcross = (out_columns() + SIDE - 1u) / SIDE;
        let top = group / tilesAcross * SIDE;
        let left = group % tilesAcross * SIDE;
        let depth = select(a_columns(), a_rows(), args.transposeA != 0u);

        // Neighbouring lanes fetch neighbouring floats, whichever way the operand lies.
        let isA = lane < HALF;
        let isTransposed = select(args.transposeB, args.transposeA, isA) != 0u;
        let alongDepth = isA != isTransposed;
        let own = lane % HALF;
        let ownK = select(own / ACROSS, own % DEEP, alongDepth);
        let ownAcross = select(own % ACROSS, own / DEEP, alongDepth);
        let across = select(left, top, isA) + 4u * ownAcross;

        var sums = mat4x4f();
        var fetched = fetch(isA, alongDepth, 4u * ownK, across);
        for (var start = 0u; start < depth; start += 4u * DEEP) {
          if (isTransposed) { fetched = transpose(fetched); }
          put(lane - own + slotOf(ownK, ownAcross), fetched);
          workgroupBarrier();
          // The next round's loads travel while this one is multiplied.
          fetched = fetch(isA, alongDepth, start + 4u * (DEEP + ownK), across);
          for (var turn = 0u; turn < DEEP / SLICES; turn++) {
            let k = turn * SLICES + lane / (ACROSS * ACROSS);
            // A block's rows are WGSL's columns, so a b is written b * a.
            sums += take(HALF + slotOf(k, lane % ACROSS)) * take(slotOf(k, lane / ACROSS % ACROSS));
          }
          workgroupBarrier();
        }

        put(lane, sums);
        workgroupBarrier();
        for (var vector = lane; vector < SIDE * ACROSS; vector += LANES) {
          let row = vector / ACROSS;
          let first = row % 4u * LANES + row / 4u * ACROSS + vector % ACROSS;
          let r = top + row;
          let c = left + vector % ACROSS * 4u;
          var total = bias_at4(0, c);
          for (var slice = 0u; slice < SLICES; slice++) { total += blocks[first + slice * ACROSS * ACROSS]; }
          if (args.accumulate != 0u) { total += out_at4(r, c); }
          out_set4(r, c, total);
        }
      }`,
  };
}
