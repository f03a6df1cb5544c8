/** Runs the tiers that it is given: `quick`, `full` or both. `npm run setup` comes first. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const BUILD = 'tsx scripts/build.ts';

const tiers = process.argv.slice(2);
const install = `tsx scripts/install-browsers.ts${tiers.includes('full') ? ' --all' : ''}`;
const failed: string[] = [];

async function passes(command: string, isAlone: boolean): Promise<boolean> {
  const started = performance.now();
  const child = spawn(command, { shell: true, stdio: isAlone ? 'inherit' : ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(
    `${Buffer.concat(output)}${status === 0 ? 'Passed' : 'FAILED'} after ${seconds} s: ${command}\n`,
  );
  return status === 0;
}

/** Runs shell commands at once, so that no core waits. Each one's output is shown whole, when it ends. */
async function sideBySide(...commands: string[]): Promise<void> {
  console.log(`Running:\n${commands.map((command) => `  ${command}\n`).join('')}`);
  const passed = await Promise.all(commands.map((command) => passes(command, commands.length === 1)));
  failed.push(...commands.filter((_, index) => !passed[index]));
}

if (tiers.includes('quick'))
  await sideBySide(
    `${install} && ${BUILD} && playwright test --project quick`,
    'vitest run --mode quick',
    'npm run --silent lint:code',
  );
if (tiers.includes('full') && failed.length === 0) {
  await sideBySide(
    'vitest run --mode full',
    'npm run --silent lint:layout',
    ...(tiers.includes('quick') ? [] : [install, BUILD]),
  );
  await sideBySide('playwright test --project full');
}

for (const command of failed) console.log(`FAILED: ${command}`);
process.exitCode = failed.length > 0 ? 1 : 0;
