import { findProgram } from './find-program';

/** A Python with the packages of `scripts/oracles.yml`. One on the path is not taken, as it seldom has them. */
export function findPython(): string | undefined {
  return findProgram('ATTENTION_LAB_PYTHON', [], []);
}
