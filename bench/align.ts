/** `attention-lab align` on the Hansards, from start to exit. */
import { spawnSync } from 'node:child_process';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';

const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

export async function benchAlign(): Promise<void> {
  if (!realDataFolder) return console.log('Alignment is skipped: ATTENTION_LAB_DATA is not set.');
  const command = [
    '--import',
    REPORT_MEMORY,
    'dist/cli/main.js',
    'align',
    realDataPath('hansards/corpus.en-fr'),
    '--gold',
    realDataPath('hansards/gold.links'),
  ];
  for (const [name, options, target] of [
    ['the diagonal model', ['--model', 'diagonal'], 5],
    ['the default', [], 60],
  ] as const) {
    const started = performance.now();
    const { stderr } = spawnSync('node', [...command, ...options], {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const seconds = (performance.now() - started) / 1000;
    const megabytes = (Number(/peak (\d+)/.exec(stderr)![1]) * 1024) / 1e6;
    console.log(
      `Aligning the Hansards with ${name}: ${seconds.toFixed(1)} s (target ${target}), ${megabytes.toFixed(0)} MB (target 600), ${/AER [\d.]+/.exec(stderr)![0]}`,
    );
  }
}
