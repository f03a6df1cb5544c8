/**
 * Muon (Jordan et al. 2024) moves a layer's matrix by its momentum M with the singular values pushed towards 1, so
 * that rare directions are learned as fast as common ones. Embeddings, biases and gains stay with Adam.
 */
import type { Parameter } from './parameters';

/** Each turn replaces X by (a + b R + c R²) X, where R = X Xᵀ. At first X is M / √‖M Mᵀ‖. */
export const TURNS = 4;
export const QUINTIC = { a: 3.4445, b: -4.775, c: 2.0315 };
/** Added to ‖M Mᵀ‖², as a part of the network may get no gradient. */
export const LEAST_SQUARED_NORM = 1e-30;

/** So that a step is about as large as Adam's, and both can share one learning rate. */
export function muonStepSize({ rows, columns }: Parameter, rate: number): number {
  return 0.2 * rate * Math.sqrt(Math.max(rows, columns));
}
