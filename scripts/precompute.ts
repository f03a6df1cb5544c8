/** Computes what the pages draw before any worker has started, unless nothing that it depends on has changed. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'src/pages/precomputed.json';
const INPUTS = ['src', 'scripts', 'public', 'package-lock.json'];
/** What only draws, tests or reads the results. */
const NO_INPUT = /^src\/(app|charts|cli|ui)\/|\.(css|tsx|snap|test\.ts)$|\/fixtures\/|^src\/pages\/.*\.json$/;

const filesIn = (path: string): string[] =>
  statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`));

const hash = INPUTS.flatMap(filesIn)
  .filter((path) => !NO_INPUT.test(path))
  .sort()
  .reduce((hash, path) => hash.update(path).update(readFileSync(path)), createHash('sha256'))
  .digest('hex');
const last = existsSync(STAMP) ? JSON.parse(readFileSync(STAMP, 'utf8')) : {};
if (last.hash === hash && last.files.every(existsSync)) process.exit();

await import('./site-in-node');
const { pack } = await import('../src/base/exact-json');
const { answersFor, firstCalls } = await import('./first-calls');
const { traceExamples } = await import('./trace-examples');

const files = await traceExamples();
for (const page of Object.keys(firstCalls)) {
  const answers = [...(await answersFor(page))].map(([key, answer]) => [key, pack(answer)]);
  files[`src/pages/${page}/first-answers.json`] = JSON.stringify(answers);
}
for (const [path, json] of Object.entries(files)) writeFileSync(path, json);
writeFileSync(STAMP, JSON.stringify({ hash, files: Object.keys(files) }));
