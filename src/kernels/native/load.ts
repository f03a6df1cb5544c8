import { createRequire } from 'node:module';
import type { Replacer } from '../simd/jobs';

type NativeKernel = (memory: Uint8Array, part: number, parts: number, ...parameters: number[]) => number;

/** Puts the matmul of a built addon in the place of WebAssembly's. Each thread needs its own call. */
export function loadNative(path: string): Replacer {
  const addon: { matmul: NativeKernel; packB: NativeKernel; panelColumns: number } = createRequire(
    import.meta.url,
  )(path);
  return (wasm, memory) => {
    let [part, parts] = [0, 1];
    let view = new Uint8Array(0);
    const adapt =
      (kernel: NativeKernel) =>
      (...parameters: number[]): number => {
        // Growing detaches the view of an unshared memory, which may have moved. A shared one never moves.
        if (view.length === 0) view = new Uint8Array(memory.buffer);
        return kernel(view, part, parts, ...parameters);
      };
    return {
      ...wasm,
      matmul: adapt(addon.matmul),
      packB: adapt(addon.packB),
      panelColumns: () => addon.panelColumns,
      setShare: (index, count) => wasm.setShare((part = index), (parts = count)),
    };
  };
}
