/** Compiles each kernel once for each way in which its matrices share buffers. */
import type { KernelName } from '../signatures';
import { assemble, writableBindings, type Shader } from './shader';
import * as adam from './shaders/adam';
import * as attention from './shaders/attention';
import * as cells from './shaders/cells';
import { matmul } from './shaders/matmul';
import * as rows from './shaders/rows';
import * as softmax from './shaders/softmax';
import * as tags from './shaders/tags';

export const shaders: Record<KernelName, Shader> = {
  ...adam,
  ...attention,
  ...cells,
  ...rows,
  ...softmax,
  ...tags,
  matmul,
};

/** The size of one dispatch's arguments: room for the longest signature, and a multiple of any device's alignment. */
export const ARGUMENT_BYTES = 512;

interface Compiled {
  pipeline: GPUComputePipeline;
  layout: GPUBindGroupLayout;
  groups: Map<string, GPUBindGroup>;
}

export class Pipelines {
  private readonly compiled = new Map<string, Compiled>();
  private readonly bufferNumbers = new Map<GPUBuffer, number>();

  constructor(
    private readonly device: GPUDevice,
    private readonly uniforms: GPUBuffer,
  ) {}

  /** `buffers` has the buffer of each matrix, in signature order. */
  prepare(
    name: KernelName,
    buffers: (GPUBuffer | undefined)[],
  ): { pipeline: GPUComputePipeline; group: GPUBindGroup } {
    const distinct = [...new Set(buffers)].filter((buffer) => buffer !== undefined);
    const bindings = buffers.map((buffer) => (buffer ? distinct.indexOf(buffer) : -1));
    const key = `${name} ${bindings}`;
    if (!this.compiled.has(key)) this.compiled.set(key, this.compile(name, bindings));
    const { pipeline, layout, groups } = this.compiled.get(key)!;

    // The backend's pool reuses its buffers, so there are only so many of these.
    const groupKey = distinct.map((buffer) => this.numberOf(buffer)).join();
    if (!groups.has(groupKey)) {
      const resources = [
        ...distinct.map((buffer) => ({ buffer })),
        { buffer: this.uniforms, size: ARGUMENT_BYTES },
      ];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      groups.set(groupKey, this.device.createBindGroup({ layout, entries }));
    }
    return { pipeline, group: groups.get(groupKey)! };
  }

  private numberOf(buffer: GPUBuffer): number {
    if (!this.bufferNumbers.has(buffer)) this.bufferNumbers.set(buffer, this.bufferNumbers.size);
    return this.bufferNumbers.get(buffer)!;
  }

  private compile(name: KernelName, bindings: number[]): Compiled {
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
        module: device.createShaderModule({ label: name, code: assemble(name, shaders[name], bindings) }),
      },
    });
    return { pipeline, layout, groups: new Map() };
  }
}
