/** Turns a kernel's WGSL body into a whole module, given which buffer holds each of its matrices. */
import { signatures, type KernelName, type Signature } from '../signatures';

export const WORKGROUP_SIZE = 64;
/** The words of one `View` in the uniform block. */
export const VIEW_WORDS = 5;

export interface Shader {
  /**
   * Defines `fn kernel(group: u32, lane: u32)`. A matrix `m` is reached through `m_at(row, column)`, `m_set`, `m_add`,
   * `m_rows()` and `m_columns()`; a number `n` is `args.n`.
   */
  source: string;
  /** How many threads one layer needs, from the matrices in signature order. Spare ones return early. */
  threads(matrices: { rows: number; columns: number }[]): number;
}

const prelude = /* wgsl */ `
var<private> layer: u32;

// Clamped, because the built-ins give NaN for large arguments on some GPUs.
fn safeTanh(x: f32) -> f32 { return tanh(clamp(x, -15.0, 15.0)); }
fn sigmoid(x: f32) -> f32 { return 1.0 / (1.0 + exp(-clamp(x, -40.0, 40.0))); }

@compute @workgroup_size(${WORKGROUP_SIZE})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) lane: u32) {
  layer = group.z;
  kernel(group.y * groups.x + group.x, lane);
}`;

function accessors(name: string, binding: number, writable: boolean): string {
  const element = `buffer${binding}[args.${name}_offset + layer * args.${name}_layerStride + r * args.${name}_stride + c]`;
  const present = binding >= 0;
  const reading = `
    fn ${name}_rows() -> u32 { return args.${name}_rows; }
    fn ${name}_columns() -> u32 { return ${present ? `args.${name}_columns` : '0u'}; }
    fn ${name}_at(r: u32, c: u32) -> f32 { return ${present ? element : '0.0'}; }`;
  const writing = `
    fn ${name}_set(r: u32, c: u32, value: f32) { ${present ? `${element} = value;` : ''} }
    fn ${name}_add(r: u32, c: u32, value: f32) { ${present ? `${element} += value;` : ''} }`;
  return writable ? reading + writing : reading;
}

/** Whether a kernel writes to each binding. */
export function writableBindings(name: KernelName, bindings: number[]): boolean[] {
  const written = bindings.slice(0, signatures[name].writes.length);
  return Array.from({ length: Math.max(...bindings) + 1 }, (_, binding) => written.includes(binding));
}

/**
 * WebGPU forbids binding a written buffer twice, so matrices in one buffer share a binding.
 * `bindings` has that of each matrix, or −1 for an omitted one. The uniform block takes the next.
 */
export function assemble(name: KernelName, shader: Shader, bindings: number[]): string {
  const { writes, reads, integers, floats }: Signature = signatures[name];
  const matrices = [...writes, ...reads];
  const writable = writableBindings(name, bindings);
  const fields = [
    ...matrices.flatMap((matrix) =>
      ['offset', 'rows', 'columns', 'stride', 'layerStride'].map((field) => `${matrix}_${field}: u32`),
    ),
    ...integers.map((field) => `${field}: u32`),
    ...floats.map((field) => `${field}: f32`),
  ];
  return [
    `struct Arguments { ${fields.join(', ')} }`,
    ...writable.map(
      (isWritten, binding) =>
        `@group(0) @binding(${binding}) var<storage, ${isWritten ? 'read_write' : 'read'}> buffer${binding}: array<f32>;`,
    ),
    `@group(0) @binding(${writable.length}) var<uniform> args: Arguments;`,
    ...matrices.map((matrix, index) => accessors(matrix, bindings[index], index < writes.length)),
    prelude,
    shader.source,
  ].join('\n');
}

/** A kernel with one thread for each element (r, c) of its matrix number `index`, called `name`. */
export function perElement(name: string, body: string, { index = 0, helpers = '' } = {}): Shader {
  return {
    threads: (matrices) => matrices[index].rows * matrices[index].columns,
    source: /* wgsl */ `${helpers}
      fn kernel(group: u32, lane: u32) {
        let element = group * ${WORKGROUP_SIZE} + lane;
        let r = element / ${name}_columns();
        let c = element % ${name}_columns();
        if (r >= ${name}_rows()) { return; }
        ${body}
      }`,
  };
}

/** A kernel with one workgroup for each row r of its first matrix, called `name`. */
export function perRow(name: string, body: string): Shader {
  const reduce = (fn: string, combine: string): string => /* wgsl */ `
    fn ${fn}(lane: u32, value: f32) -> f32 {
      partial[lane] = value;
      workgroupBarrier();
      var result = partial[0];
      for (var i = 1u; i < LANES; i++) { result = ${combine}; }
      workgroupBarrier();
      return result;
    }`;
  return {
    threads: ([first]) => first.rows * WORKGROUP_SIZE,
    source: /* wgsl */ `
      const LANES = ${WORKGROUP_SIZE}u;
      // Shaders may assume that there are no infinities.
      const LOWEST = -3e38;
      var<workgroup> partial: array<f32, LANES>;
      ${reduce('groupSum', 'result + partial[i]')}
      ${reduce('groupMax', 'max(result, partial[i])')}
      fn kernel(r: u32, lane: u32) {
        if (r >= ${name}_rows()) { return; }
        ${body}
      }`,
  };
}
