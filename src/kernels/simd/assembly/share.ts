// Which part of a kernel's output this thread computes. Globals belong to an instance, and so to a thread.
// Threads split outputs, never a sum, so results do not depend on their number.
let part = 0;
export let parts = 1;

export function setShare(index: i32, count: i32): void {
  part = index;
  parts = count;
}

function boundary(index: i32, size: i32, unit: i32): i32 {
  return min(size, ((((size + unit - 1) / unit) * index) / parts) * unit);
}

/** This thread has the items from `shareStart` up to `shareEnd`, in whole units. */
export function shareStart(size: i32, unit: i32 = 1): i32 {
  return boundary(part, size, unit);
}

export function shareEnd(size: i32, unit: i32 = 1): i32 {
  return boundary(part + 1, size, unit);
}
