import { readSafetensors, SafetensorsError } from '../base/safetensors';

export const SYSTEM_FORMAT = 'attention-lab-system';

/** Tells a system's file from a neural model's. It may still be damaged or newer: `readSystemFile` says so. */
export function isSystemFile(bytes: Uint8Array): boolean {
  try {
    return readSafetensors(bytes).metadata.format === SYSTEM_FORMAT;
  } catch (error) {
    if (error instanceof SafetensorsError) return false;
    throw error;
  }
}
