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
import { DEFAULT_MATMULS, matmulShader, only, type MatmulChoice } from './matmul-choice';
import { ARGUMENT_BYTES, Pipelines, shaders } from './pipelines';
import { VIEW_WORDS, WORKGROUP_SIZE } from './shader';

const DISPATCHES_PER_SUBMIT = 256;
const MAX_WORKGROUPS_ACROSS = 65535;

class GpuError extends Error {
  override readonly name = 'GpuError';
}

interface Pending {
  encoder: GPUCommandEncoder;
  pass: GPUComputePassEncoder;
  dispatches: number;
}

export class WebGpuKernels implements Kernels {
  calls = 0;
  readonly isSoftware: boolean;
  matmuls: MatmulChoice;
  private readonly device: GPUDevice;
  private readonly uniforms: GPUBuffer;
  private readonly pipelines: Pipelines;
  private readonly words = new Uint32Array((DISPATCHES_PER_SUBMIT * ARGUMENT_BYTES) / 4);
  private readonly floats = new Float32Array(this.words.buffer);
  private pending?: Pending;
  /** WebGPU reports faults as events and goes on with zeros, so the next read throws the first one. */
  private fault?: string;

  private constructor(
    private readonly backend: WebGPUBackend,
    matmuls?: MatmulChoice,
  ) {
    this.device = backend.device;
    // Older browsers do not say what an adapter is.
    this.isSoftware = Boolean(this.device.adapterInfo?.isFallbackAdapter);
    // A software adapter pays dearly for each barrier.
    this.matmuls = matmuls ?? (this.isSoftware ? only('plain') : DEFAULT_MATMULS);
    this.uniforms = this.device.createBuffer({
      size: this.words.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    this.pipelines = new Pipelines(this.device, this.uniforms);
    this.device.addEventListener('uncapturederror', ({ error }) => (this.fault ??= error.message));
  }

  /** Makes `webgpu` the active backend. */
  static async start(matmuls?: MatmulChoice): Promise<WebGpuKernels> {
    if (!(await setBackend('webgpu'))) throw new Error(messages.neural.noGpuDevice);
    return new WebGpuKernels(backend() as WebGPUBackend, matmuls);
  }

  run<Name extends KernelName>(name: Name, named: Arguments<Name>): void {
    const { matrices, integers, floats } = orderArguments(name, named);
    const shader = name === 'matmul' ? matmulShader(this.matmuls, named) : shaders[name];
    const buffers = matrices.map((matrix) => matrix && this.bufferOf(matrix.data));
    const { pipeline, group } = this.pipelines.prepare(name, buffers, shader);
    if (this.pending?.dispatches === DISPATCHES_PER_SUBMIT) this.submit();
    this.pending ??= this.begin();

    const byteOffset = this.pending.dispatches++ * ARGUMENT_BYTES;
    let at = byteOffset / 4;
    for (const matrix of matrices) {
      // A negative plane stride wraps, and so does the shader's unsigned arithmetic.
      if (matrix)
        this.words.set([matrix.offset, matrix.rows, matrix.columns, matrix.stride, matrix.planeStride], at);
      at += VIEW_WORDS;
    }
    this.words.set(integers, at);
    this.floats.set(floats, at + integers.length);

    const workgroups = Math.ceil(
      shader.threads(matrices as Matrix[], integers) / (shader.lanes ?? WORKGROUP_SIZE),
    );
    const down = Math.ceil(workgroups / MAX_WORKGROUPS_ACROSS);
    const { pass } = this.pending;
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group, [byteOffset]);
    pass.dispatchWorkgroups(Math.ceil(workgroups / down), down, matrices[0]!.planes);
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

  read(matrix: Matrix): Promise<Float32Array> {
    return this.download(this.bufferOf(matrix.data), 4 * matrix.offset, 4 * span(matrix), (bytes) =>
      compact(matrix, new Float32Array(bytes)),
    );
  }

  get hasClock(): boolean {
    return this.device.features.has('timestamp-query');
  }

  /** The milliseconds of each job by the GPU's own clock, in one readback. A job runs a few kernels and nothing else. */
  async time(jobs: (() => void)[]): Promise<number[]> {
    const querySet = this.device.createQuerySet({ type: 'timestamp', count: 2 * jobs.length });
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    const resolved = this.device.createBuffer({ size: 8 * querySet.count, usage });
    jobs.forEach((job, index) => {
      this.submit();
      const ends = { beginningOfPassWriteIndex: 2 * index, endOfPassWriteIndex: 2 * index + 1 };
      this.pending = this.begin({ timestampWrites: { querySet, ...ends } });
      job();
    });
    this.submit((encoder) => encoder.resolveQuerySet(querySet, 0, querySet.count, resolved, 0));
    const clock = await this.download(
      resolved,
      0,
      resolved.size,
      (bytes) => new BigUint64Array(bytes.slice(0)),
    );
    querySet.destroy();
    resolved.destroy();
    return jobs.map((_, index) => Number(clock[2 * index + 1] - clock[2 * index]) / 1e6);
  }

  /** `decode` must copy what it keeps. */
  private async download<Values>(
    buffer: GPUBuffer,
    offset: number,
    size: number,
    decode: (bytes: ArrayBuffer) => Values,
  ): Promise<Values> {
    const { bufferManager } = this.backend;
    const staging = bufferManager.acquireBuffer(
      2 ** Math.ceil(Math.log2(size)),
      GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    );
    this.submit((encoder) => encoder.copyBufferToBuffer(buffer, offset, staging, 0, size));
    await staging.mapAsync(GPUMapMode.READ, 0, size).catch((error: Error) => (this.fault ??= error.message));
    if (this.fault) throw new GpuError(messages.neural.gpuFault(this.fault));
    const values = decode(staging.getMappedRange(0, size));
    staging.unmap();
    bufferManager.releaseBuffer(staging);
    return values;
  }

  private bufferOf(data: DataId): GPUBuffer {
    this.backend.uploadToGPU(data);
    return this.backend.tensorMap.get(data).resource as GPUBuffer;
  }

  private begin(descriptor?: GPUComputePassDescriptor): Pending {
    const encoder = this.device.createCommandEncoder();
    return { encoder, pass: encoder.beginComputePass(descriptor), dispatches: 0 };
  }

  /** `finish` adds commands after the dispatches. */
  private submit(finish?: (encoder: GPUCommandEncoder) => void): void {
    const { pending } = this;
    if (!pending && !finish) return;
    this.pending = undefined;
    if (pending) {
      pending.pass.end();
      this.device.queue.writeBuffer(
        this.uniforms,
        0,
        this.words,
        0,
        (pending.dispatches * ARGUMENT_BYTES) / 4,
      );
    }
    const encoder = pending?.encoder ?? this.device.createCommandEncoder();
    finish?.(encoder);
    this.device.queue.submit([encoder.finish()]);
  }
}
