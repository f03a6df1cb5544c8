/** Times each dispatch by the GPU's own clock, by giving it a compute pass of its own. */
import { range } from '../../src/base/arrays';

const MAX_DISPATCHES = 2048;

export interface Timed {
  /** The pipeline's label, and how many workgroups it launched. */
  name: string;
  microseconds: number;
}

export async function profileDispatches(device: GPUDevice, work: () => Promise<unknown>): Promise<Timed[]> {
  const querySet = device.createQuerySet({ type: 'timestamp', count: 2 * MAX_DISPATCHES });
  const names: string[] = [];
  const { beginComputePass } = GPUCommandEncoder.prototype;
  GPUCommandEncoder.prototype.beginComputePass = function () {
    let pass: GPUComputePassEncoder;
    let label: string;
    const standIn = {
      setPipeline: (pipeline: GPUComputePipeline) => {
        const at = 2 * names.length;
        pass = beginComputePass.call(this, {
          timestampWrites: { querySet, beginningOfPassWriteIndex: at, endOfPassWriteIndex: at + 1 },
        });
        pass.setPipeline(pipeline);
        label = pipeline.label;
      },
      setBindGroup: (index: number, group: GPUBindGroup, offsets: number[]) =>
        pass.setBindGroup(index, group, offsets),
      dispatchWorkgroups: (x: number, y: number, z: number) => {
        names.push(`${label} × ${x * y * z}`);
        pass.dispatchWorkgroups(x, y, z);
        pass.end();
      },
      end: () => {},
    };
    return standIn as unknown as GPUComputePassEncoder;
  };
  await work().finally(() => (GPUCommandEncoder.prototype.beginComputePass = beginComputePass));

  const size = 16 * names.length;
  const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const resolved = device.createBuffer({ size, usage: QUERY_RESOLVE | COPY_SRC });
  const staging = device.createBuffer({ size, usage: COPY_DST | MAP_READ });
  const encoder = device.createCommandEncoder();
  encoder.resolveQuerySet(querySet, 0, 2 * names.length, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, staging, 0, size);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const clock = new BigUint64Array(staging.getMappedRange());
  return range(names.length).map((at) => ({
    name: names[at],
    microseconds: Number(clock[2 * at + 1] - clock[2 * at]) / 1000,
  }));
}
