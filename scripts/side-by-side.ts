/** Runs shell commands at once, so that no core waits. Each one's output is shown whole, when it ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function run(command: string): Promise<void> {
  const started = performance.now();
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(
    `${status === 0 ? 'Passed' : 'FAILED'} after ${seconds} s: ${command}\n${Buffer.concat(output)}`,
  );
  if (status !== 0) process.exitCode = 1;
}

const commands = process.argv.slice(2);
console.log(`Running side by side: ${commands.join(', ')}`);
await Promise.all(commands.map(run));
