import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findProgram } from './find-program';

/** A Python with the packages of `scripts/oracles.yml`. One on the path is not taken, as it seldom has them. */
export function findPython(): string | undefined {
  return findProgram('ATTENTION_LAB_PYTHON', [], []);
}

/** See `fixtures/published_oracle.py` for what can be asked. */
export async function askTransformers<Answer>(folder: string, request: object): Promise<Answer> {
  const asking = promisify(execFile)(findPython()!, ['scripts/fixtures/published_oracle.py', folder], {
    maxBuffer: Infinity,
  });
  asking.child.stdin!.end(JSON.stringify(request));
  return JSON.parse((await asking).stdout);
}
