import { beforeAll, describe, expect, it } from 'vitest';
import { findNaga, validateInNaga } from '../../scripts/programs';
import { folderAt } from '../../scripts/published-folder';
import { orderArguments, signatures } from '../kernels/signatures';
import { matmulShaders } from '../kernels/webgpu/matmul-choice';
import { bindingsOf, shaders } from '../kernels/webgpu/pipelines';
import { assemble } from '../kernels/webgpu/shader';
import { startEngine } from './engine';
import { readCheckpoint } from './published/checkpoint';
import expected from './published/fixtures/expected.json';
import { checkPublished } from './published/testing';
import { runTrial, trials } from './testing/agreement';

describe.skipIf(!findNaga())('naga, Firefox’s compiler (needs naga) @full', () => {
  const modules = new Map();

  // A module depends on which matrices are omitted and which share a buffer. The CPU's calls show that, with no GPU.
  beforeAll(async () => {
    const engine = await startEngine('simd');
    const run = engine.kernels.run.bind(engine.kernels);
    engine.kernels.run = (kernel, named) => {
      const bindings = bindingsOf(orderArguments(kernel, named).matrices.map((matrix) => matrix?.data));
      const forms =
        kernel === 'matmul' ? Object.entries(matmulShaders) : [['only', { form: shaders[kernel] }]];
      for (const [variant, byAlignment] of forms) {
        for (const [alignment, shader] of Object.entries(byAlignment)) {
          const name = [kernel, variant, alignment, ...bindings].join('_');
          if (!modules.has(name)) modules.set(name, assemble(kernel, shader, bindings));
        }
      }
      run(kernel, named);
    };
    for (const trial of trials) await runTrial(engine, trial);
    for (const [name, { request, traces }] of Object.entries(expected)) {
      const checkpoint = await readCheckpoint(folderAt(`src/neural/published/fixtures/${name}`));
      await checkPublished(engine, checkpoint, request.traced[0], traces[0]);
    }
  });

  it('takes every kernel as the models call it, and the matmul in every variant and alignment', () => {
    const parts = [...modules.keys()].map((name) => name.split('_'));
    expect(new Set(parts.map(([kernel]) => kernel))).toEqual(new Set(Object.keys(signatures)));
    const matmuls = parts.filter(([kernel]) => kernel === 'matmul').map((name) => name.slice(1, 3).join());
    expect(new Set(matmuls).size).toBe(10);
    expect(validateInNaga(modules)).toBe('');
  });

  it('names a module that is wrong', () => {
    const [[, code]] = modules;
    const wrong = code.replace('plane = group.z', 'plane = f32(group.z)');
    const complaints = validateInNaga(new Map(Object.entries({ right: code, wrong })));
    expect(complaints).toContain('wrong.wgsl');
    expect(complaints).not.toContain('right.wgsl');
  });
});
