const ASSUMED_GIGABYTES = 8;

/** The most bytes that one job may take: a quarter of the device's memory, and at most 2 GB. */
export function memoryBudget(): number {
  const reported = (globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory;
  return (Math.min(reported ?? ASSUMED_GIGABYTES, ASSUMED_GIGABYTES) * 1e9) / 4;
}
