/** Counts what the shaders do as they run, by adding counters to their source. The counts hold on any adapter. */
import { range } from '../../src/base/arrays';

const MAX_DISPATCHES = 1024;
const SLOT_BYTES = 256;

export interface Counted {
  /** Of any loop, in the thread that takes the most. */
  turns: number;
  /** From storage buffers, by all threads. A four-wide load is one. */
  loads: number;
}

function withCounters(code: string): string {
  const counting = code
    .replaceAll(/\b(for \(.*?\)|loop) \{/g, '$& turns++;')
    .replaceAll(/(return|= select\(values,|values\[\d\] =) (buffer\d\[[^\]]*\])/g, '$1 ($2 * counted())')
    .replace(/kernel\(group\.y.*;/, '$& atomicMax(&counts[0], turns); atomicAdd(&counts[1], loads);');
  return /* wgsl */ `${counting}
    @group(1) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 2>;
    var<private> turns: u32;
    var<private> loads: u32;
    fn counted() -> f32 { loads++; return 1.0; }`;
}

/** One entry a dispatch. `work` must compile its own pipelines. */
export async function countDispatches(device: GPUDevice, work: () => Promise<unknown>): Promise<Counted[]> {
  const size = MAX_DISPATCHES * SLOT_BYTES;
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const buffer = device.createBuffer({ size, usage: STORAGE | COPY_SRC });
  const layout = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility: GPUShaderStage.COMPUTE, buffer: { type: 'storage', hasDynamicOffset: true } },
    ],
  });
  const group = device.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer, size: 8 } }] });

  let dispatches = 0;
  const { createShaderModule, createPipelineLayout } = GPUDevice.prototype;
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  GPUDevice.prototype.createShaderModule = ({ code }) =>
    createShaderModule.call(device, { code: withCounters(code) });
  GPUDevice.prototype.createPipelineLayout = ({ bindGroupLayouts }) =>
    createPipelineLayout.call(device, { bindGroupLayouts: [...bindGroupLayouts, layout] });
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
    this.setBindGroup(1, group, [SLOT_BYTES * dispatches++]);
    return dispatchWorkgroups.apply(this, sizes);
  };
  await work().finally(() => {
    Object.assign(GPUDevice.prototype, { createShaderModule, createPipelineLayout });
    Object.assign(GPUComputePassEncoder.prototype, { dispatchWorkgroups });
  });

  const staging = device.createBuffer({ size, usage: COPY_DST | MAP_READ });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, staging, 0, size);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const words = new Uint32Array(staging.getMappedRange());
  return range(dispatches).map((index) => {
    const [turns, loads] = words.subarray((index * SLOT_BYTES) / 4);
    return { turns, loads };
  });
}
