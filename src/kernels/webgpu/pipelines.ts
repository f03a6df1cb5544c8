/** Compiles each kernel once for each way in which its matrices share buffers. */
import type { KernelName } from '../signatures';
import { assemble, writableBindings, type Shader } from './shader';
import * as activations from './shaders/activations';
import * as adam from './shaders/adam';
import * as attention from './shaders/attention';
import { bestWords } from './shaders/best';
import * as bytes from './shaders/bytes';
import * as cells from './shaders/cells';
import { matmul } from './shaders/matmul';
import * as norm from './shaders/norm';
import * as rows from './shaders/rows';
import * as softmax from './shaders/softmax';
import * as tags from './shaders/tags';

export const shaders: Record<KernelName, Shader> = {
  ...activations,
  ...adam,
  ...attention,
  ...bytes,
  ...cells,
  ...norm,
  ...rows,
  ...softmax,
  ...tags,
  bestWords,
  matmul,
};

/** The size of one dispatch's arguments: room for the longest signature, and a multiple of any device's alignment. */
export const ARGUMENT_BYTES = 512;

interface Compiled {
  pipeline: GPUComputePipeline;
  layout: GPUBindGroupLayout;
}

interface Prepared {
  pipeline: GPUComputePipeline;
  group: GPUBindGroup;
}

/** A step of a path of buffers, one for each matrix. A walk down it is far cheaper than making a key. */
interface Branch {
  next: Map<GPUBuffer | undefined, Branch>;
  prepared?: Prepared;
}

const newBranch = (): Branch => ({ next: new Map() });

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (!value) map.set(key, (value = make()));
  return value;
}

const distinctOf = <Buffer>(buffers: (Buffer | undefined)[]): Buffer[] =>
  [...new Set(buffers)].filter((buffer) => buffer !== undefined);

/** What `assemble` takes: buffers are numbered as they first appear. */
export function bindingsOf(buffers: (object | undefined)[]): number[] {
  const distinct = distinctOf(buffers);
  return buffers.map((buffer) => (buffer ? distinct.indexOf(buffer) : -1));
}

export class Pipelines {
  private readonly compiled = new Map<Shader, Map<string, Compiled>>();
  /** The backend's pool reuses its buffers, so there are only so many paths. */
  private readonly paths = new Map<Shader, Branch>();

  constructor(
    private readonly device: GPUDevice,
    private readonly uniforms: GPUBuffer,
  ) {}

  /** `buffers` has the buffer of each matrix, in signature order. */
  prepare(name: KernelName, buffers: (GPUBuffer | undefined)[], shader = shaders[name]): Prepared {
    let branch = entryOf(this.paths, shader, newBranch);
    for (const buffer of buffers) branch = entryOf(branch.next, buffer, newBranch);
    return (branch.prepared ??= this.bind(name, buffers, shader));
  }

  private bind(name: KernelName, buffers: (GPUBuffer | undefined)[], shader: Shader): Prepared {
    const distinct = distinctOf(buffers);
    const bindings = bindingsOf(buffers);
    const forms = entryOf(this.compiled, shader, () => new Map<string, Compiled>());
    const { pipeline, layout } = entryOf(forms, bindings.join(), () => this.compile(name, bindings, shader));
    const resources = [
      ...distinct.map((buffer) => ({ buffer })),
      { buffer: this.uniforms, size: ARGUMENT_BYTES },
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return { pipeline, group: this.device.createBindGroup({ layout, entries }) };
  }

  private compile(name: KernelName, bindings: number[], shader: Shader): Compiled {
    const { device } = this;
    const buffers: GPUBufferBindingLayout[] = [
      ...writableBindings(name, bindings).map(
        (isWritten) => ({ type: isWritten ? 'storage' : 'read-only-storage' }) as const,
      ),
      { type: 'uniform', hasDynamicOffset: true },
    ];
    const layout = device.createBindGroupLayout({
      entries: buffers.map((buffer, binding) => ({ binding, buffer, visibility: GPUShaderStage.COMPUTE })),
    });
    const pipeline = device.createComputePipeline({
      label: name,
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: {
        module: device.createShaderModule({ label: name, code: assemble(name, shader, bindings) }),
      },
    });
    return { pipeline, layout };
  }
}
