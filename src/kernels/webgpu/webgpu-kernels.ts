/**
 * Dispatches the WGSL kernels on the tensors of TensorFlow.js's WebGPU backend. The fast form runs no stock
 * kernel, so our command encoder has no work of the backend's to overtake.
 */
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import '@tensorflow/tfjs-backend-webgpu';
import { backend, setBackend, type DataId } from '@tensorflow/tfjs-core';
import { messages } from '../../messages';
import type { Kernels } from '../kernels';
import { compact, span, type Matrix } from '../matrix';
import { orderArguments, type Arguments, type KernelName } from '../signatures';
import { ARGUMENT_BYTES, Pipelines, shaders } from './pipelines';
import { VIEW_WORDS, WORKGROUP_SIZE } from './shader';

const DISPATCHES_PER_SUBMIT = 256;
const MAX_WORKGROUPS_ACROSS = 65535;

class GpuError extends Error {
  override readonly name = 'GpuError';
}

export class WebGpuKernels implements Kernels {
  calls = 0;
  private readonly device: GPUDevice;
  private readonly uniforms: GPUBuffer;
  private readonly pipelines: Pipelines;
  private readonly words = new Uint32Array((DISPATCHES_PER_SUBMIT * ARGUMENT_BYTES) / 4);
  private readonly floats = new Float32Array(this.words.buffer);
  private pending?: { encoder: GPUCommandEncoder; pass: GPUComputePassEncoder; dispatches: number };
  /** WebGPU reports faults as events and goes on with zeros, so the next read throws the first one. */
  private fault?: string;

  private constructor(private readonly backend: WebGPUBackend) {
    this.device = backend.device;
    this.uniforms = this.device.createBuffer({
      size: this.words.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    this.pipelines = new Pipelines(this.device, this.uniforms);
    this.device.addEventListener('uncapturederror', ({ error }) => (this.fault ??= error.message));
  }

  /** Makes `webgpu` the active backend. */
  static async start(): Promise<WebGpuKernels> {
    if (!(await setBackend('webgpu'))) throw new Error(messages.neural.noGpuDevice);
    return new WebGpuKernels(backend() as WebGPUBackend);
  }

  run<Name extends KernelName>(name: Name, named: Arguments<Name>): void {
    const { matrices, integers, floats } = orderArguments(name, named);
    const { pipeline, group } = this.pipelines.prepare(
      name,
      matrices.map((matrix) => matrix && this.bufferOf(matrix.data)),
    );
    if (this.pending?.dispatches === DISPATCHES_PER_SUBMIT) this.submit();
    if (!this.pending) {
      const encoder = this.device.createCommandEncoder();
      this.pending = { encoder, pass: encoder.beginComputePass(), dispatches: 0 };
    }

    const byteOffset = this.pending.dispatches++ * ARGUMENT_BYTES;
    let at = byteOffset / 4;
    for (const matrix of matrices) {
      // A negative layer stride wraps, and so does the shader's unsigned arithmetic.
      if (matrix)
        this.words.set([matrix.offset, matrix.rows, matrix.columns, matrix.stride, matrix.layerStride], at);
      at += VIEW_WORDS;
    }
    this.words.set(integers, at);
    this.floats.set(floats, at + integers.length);

    const workgroups = Math.ceil(shaders[name].threads(matrices as Matrix[]) / WORKGROUP_SIZE);
    const down = Math.ceil(workgroups / MAX_WORKGROUPS_ACROSS);
    const { pass } = this.pending;
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group, [byteOffset]);
    pass.dispatchWorkgroups(Math.ceil(workgroups / down), down, matrices[0]!.layers);
    this.calls++;
  }

  write(matrix: Matrix, values: Float32Array): void {
    // The queue would run this write before dispatches that have not been submitted.
    this.submit();
    this.device.queue.writeBuffer(
      this.bufferOf(matrix.data),
      4 * matrix.offset,
      values as Float32Array<ArrayBuffer>,
    );
  }

  async read(matrix: Matrix): Promise<Float32Array> {
    const { bufferManager } = this.backend;
    const bytes = 4 * span(matrix);
    const staging = bufferManager.acquireBuffer(
      2 ** Math.ceil(Math.log2(bytes)),
      GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    );
    this.submit();
    const encoder = this.device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.bufferOf(matrix.data), 4 * matrix.offset, staging, 0, bytes);
    this.device.queue.submit([encoder.finish()]);

    await staging.mapAsync(GPUMapMode.READ, 0, bytes).catch((error: Error) => (this.fault ??= error.message));
    if (this.fault) throw new GpuError(messages.neural.gpuFault(this.fault));
    const values = compact(matrix, new Float32Array(staging.getMappedRange(0, bytes)));
    staging.unmap();
    bufferManager.releaseBuffer(staging);
    return values;
  }

  private bufferOf(data: DataId): GPUBuffer {
    this.backend.uploadToGPU(data);
    return this.backend.tensorMap.get(data).resource as GPUBuffer;
  }

  private submit(): void {
    if (!this.pending) return;
    const { encoder, pass, dispatches } = this.pending;
    this.pending = undefined;
    pass.end();
    this.device.queue.writeBuffer(this.uniforms, 0, this.words, 0, (dispatches * ARGUMENT_BYTES) / 4);
    this.device.queue.submit([encoder.finish()]);
  }
}
