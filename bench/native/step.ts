/** `node step.js THREADS FAMILY [native]` prints the milliseconds of a standard step on the command line's engine. */
import { startSimdEngine } from '../../src/cli/simd-engine';
import type { Family } from '../../src/neural/settings';
import { standardStep, timeTraining } from '../../src/neural/timing';

const [threads, family, native] = process.argv.slice(2);
const engine = await startSimdEngine(Number(threads), native === 'native');
if (engine.choice.threads !== Number(threads))
  throw new Error(`Asked for ${threads} threads, and ${engine.choice.threads} ran.`);
// As many steps as the peer takes.
const { ms } = await timeTraining(engine, standardStep(128, family as Family), { warmUps: 5, repeats: 20 });
console.log(ms);
