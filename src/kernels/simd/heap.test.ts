import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Heap } from './heap';

it('never hands out overlapping blocks, and is whole again once all are freed', () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(200_000), fc.option(fc.nat(), { freq: 2 }))),
    (actions) => {
      const memory = new WebAssembly.Memory({ initial: 1 });
      const heap = new Heap(memory, 100);
      const live = [];
      for (const [bytes, victim] of actions) {
        const block = heap.allocate(bytes);
        expect(block.bytes).toBeGreaterThanOrEqual(bytes + 16);
        expect(block.address + block.bytes).toBeLessThanOrEqual(memory.buffer.byteLength);
        expect(
          live.filter(
            (other) =>
              other.address < block.address + block.bytes && block.address < other.address + other.bytes,
          ),
        ).toEqual([]);
        live.push(block);
        if (victim !== null) heap.free(live.splice(victim % live.length, 1)[0]);
      }
      live.forEach((block) => heap.free(block));
      expect(heap.allocate(5_000_000).address).toBe(128);
    },
  );
  fc.assert(property, { seed: 1 });
});
