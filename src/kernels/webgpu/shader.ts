/** Turns a kernel's WGSL body into a whole module, given which buffer holds each of its matrices. */
import type { Matrix } from '../matrix';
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
  /** The threads of a workgroup, if not `WORKGROUP_SIZE`. */
  lanes?: number;
  /**
   * Reaches its matrices four columns at a time instead, through `m_at4` and `m_set4`, which leave out what is past
   * an edge. Each is one access where `aligned`, which needs `isAligned` of every matrix, and otherwise four.
   */
  fourWide?: 'aligned' | 'unaligned';
  /** The matrix that is read as `i32`, since a GPU may change the bits of a float. It must have a buffer of its own. */
  words?: string;
  /** How many threads one plane needs, from the arguments in signature order. Spare ones return early. */
  threads(matrices: { rows: number; columns: number }[], integers: number[]): number;
}

/** Whether each row starts at a multiple of four floats. */
export function isAligned({ offset, rows, stride, planeStride }: Matrix): boolean {
  return ((offset | (rows > 1 ? stride : 0) | planeStride) & 3) === 0;
}

const prelude = (lanes: number): string => /* wgsl */ `
const LANES = ${lanes}u;
var<private> plane: u32;

// Clamped, because the built-ins give NaN for large arguments on some GPUs.
fn safeTanh(x: f32) -> f32 { return tanh(clamp(x, -15.0, 15.0)); }
fn sigmoid(x: f32) -> f32 { return 1.0 / (1.0 + exp(-clamp(x, -40.0, 40.0))); }

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) lane: u32) {
  plane = group.z;
  kernel(group.y * groups.x + group.x, lane);
}`;

function accessors(name: string, binding: number, writable: boolean, { fourWide, words }: Shader): string {
  const present = binding >= 0;
  const index = `args.${name}_offset + plane * args.${name}_planeStride + r * args.${name}_stride + c`;
  const element = `buffer${binding}[${index}]`;
  const vector = `buffer${binding}[(${index}) / 4u]`;
  const inside = `c + vec4u(0, 1, 2, 3) < vec4u(args.${name}_columns)`;
  const eachInside = (statement: (i: number) => string): string =>
    [0, 1, 2, 3].map((i) => `if (c + ${i}u < args.${name}_columns) { ${statement(i)}; }`).join(' ');
  const define = (header: string, body: string, ifOmitted = ''): string =>
    `fn ${name}_${header} { ${present ? body : ifOmitted} }`;

  const sizes = [
    `fn ${name}_rows() -> u32 { return args.${name}_rows; }`,
    define('columns() -> u32', `return args.${name}_columns;`, 'return 0u;'),
  ];
  if (!fourWide) {
    const read = define(
      `at(r: u32, c: u32) -> ${name === words ? 'i32' : 'f32'}`,
      `return ${element};`,
      'return 0.0;',
    );
    const writes = [
      define('set(r: u32, c: u32, value: f32)', `${element} = value;`),
      define('add(r: u32, c: u32, value: f32)', `${element} += value;`),
    ];
    return [...sizes, read, ...(writable ? writes : [])].join('\n');
  }
  const [load, store] =
    fourWide === 'aligned'
      ? [
          `values = select(values, ${vector}, ${inside});`,
          `if (all(${inside})) { ${vector} = values; } else { ${vector} = select(${vector}, values, ${inside}); }`,
        ]
      : [
          eachInside((i) => `values[${i}] = buffer${binding}[${index} + ${i}u]`),
          eachInside((i) => `buffer${binding}[${index} + ${i}u] = values[${i}]`),
        ];
  const ifStartsInside = `if (r < args.${name}_rows && c < args.${name}_columns)`;
  const read = define(
    'at4(r: u32, c: u32) -> vec4f',
    `var values = vec4f(); ${ifStartsInside} { ${load} } return values;`,
    'return vec4f();',
  );
  const write = define('set4(r: u32, c: u32, values: vec4f)', `${ifStartsInside} { ${store} }`);
  return [...sizes, read, ...(writable ? [write] : [])].join('\n');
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
  const elementOf = (binding: number): string =>
    matrices[bindings.indexOf(binding)] === shader.words
      ? 'i32'
      : shader.fourWide === 'aligned'
        ? 'vec4f'
        : 'f32';
  const fields = [
    ...matrices.flatMap((matrix) =>
      ['offset', 'rows', 'columns', 'stride', 'planeStride'].map((field) => `${matrix}_${field}: u32`),
    ),
    ...integers.map((field) => `${field}: u32`),
    ...floats.map((field) => `${field}: f32`),
  ];
  return [
    `struct Arguments { ${fields.join(', ')} }`,
    ...writable.map(
      (isWritten, binding) =>
        `@group(0) @binding(${binding}) var<storage, ${isWritten ? 'read_write' : 'read'}> buffer${binding}: array<${elementOf(binding)}>;`,
    ),
    `@group(0) @binding(${writable.length}) var<uniform> args: Arguments;`,
    ...matrices.map((matrix, index) => accessors(matrix, bindings[index], index < writes.length, shader)),
    prelude(shader.lanes ?? WORKGROUP_SIZE),
    shader.source,
  ].join('\n');
}

/** A kernel with one thread for each element (r, c) of its matrix number `index`, called `name`. */
export function perElement(name: string, body: string, { index = 0, helpers = '' } = {}): Shader {
  return {
    threads: (matrices) => matrices[index].rows * matrices[index].columns,
    source: /* wgsl */ `${helpers}
      fn kernel(group: u32, lane: u32) {
        let element = group * LANES + lane;
        let r = element / ${name}_columns();
        let c = element % ${name}_columns();
        if (r >= ${name}_rows()) { return; }
        ${body}
      }`,
  };
}

/**
 * A kernel with one workgroup for each row r of its first matrix, called `name`. Its lanes form teams of eight.
 * `teamSum` reduces over a lane's team, and `groupSum` and `groupMax` over all lanes. Every lane must call them.
 */
export function perRow(name: string, body: string, helpers = ''): Shader {
  const reductions = (kind: string, combine: (next: string) => string): string => /* wgsl */ `
    fn eight${kind}(lane: u32, value: f32, first: u32, step: u32) -> f32 {
      partial[lane] = value;
      workgroupBarrier();
      var result = partial[first];
      for (var i = 1u; i < TEAM; i++) { result = ${combine('partial[first + i * step]')}; }
      workgroupBarrier();
      return result;
    }
    fn team${kind}(lane: u32, value: f32) -> f32 { return eight${kind}(lane, value, lane / TEAM * TEAM, 1u); }
    fn group${kind}(lane: u32, value: f32) -> f32 { return eight${kind}(lane, team${kind}(lane, value), 0u, TEAM); }`;
  return {
    threads: ([first]) => first.rows * WORKGROUP_SIZE,
    source: /* wgsl */ `
      const TEAM = ${Math.sqrt(WORKGROUP_SIZE)}u;
      // Shaders may assume that there are no infinities.
      const LOWEST = -3e38;
      var<workgroup> partial: array<f32, LANES>;
      ${reductions('Sum', (next) => `result + ${next}`)}
      ${reductions('Max', (next) => `max(result, ${next})`)}
      ${helpers}
      fn kernel(r: u32, lane: u32) {
        if (r >= ${name}_rows()) { return; }
        ${body}
      }`,
  };
}
