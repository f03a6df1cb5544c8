/** For tests and benchmarks: counts at the browser's own door, so that no kernel can claim a dispatch falsely. */
export function countGpuCalls(): { dispatches: number; pipelines: number; bytesRead: number } {
  const counts = { dispatches: 0, pipelines: 0, bytesRead: 0 };
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  const { createComputePipeline } = GPUDevice.prototype;
  const { mapAsync } = GPUBuffer.prototype;
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
    counts.dispatches++;
    return dispatchWorkgroups.apply(this, sizes);
  };
  GPUDevice.prototype.createComputePipeline = function (descriptor) {
    counts.pipelines++;
    return createComputePipeline.call(this, descriptor);
  };
  GPUBuffer.prototype.mapAsync = function (mode, offset = 0, size) {
    counts.bytesRead += size ?? this.size - offset;
    return mapAsync.call(this, mode, offset, size);
  };
  return counts;
}
