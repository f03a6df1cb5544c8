/** Finds the examples, and computes what the pages draw before any worker has started, unless nothing that it depends on has changed. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'src/pages/precomputed.json';
const INPUTS = ['src', 'scripts', 'public', 'package-lock.json'];
/** What only draws, tests or reads the results. */
const NO_INPUT =
  /^src\/(app|charts|cli|ui)\/|\.(css|tsx|snap|test\.ts)$|\/fixtures\/|^src\/(pages|state)\/.*\.json$/;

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
const { openLab } = await import('./examples/lab');
const { meet, UnmetNeeds } = await import('./examples/need');
const { needsByFile } = await import('./examples/needs');

// The pages' modules import the examples, so these are written before any of those loads.
const found = await meet(needsByFile, openLab()).catch((error: Error) => {
  console.error(error instanceof UnmetNeeds ? error.message : error);
  process.exit(1);
});
for (const [path, facts] of Object.entries(found)) writeFileSync(path, JSON.stringify(facts));

const { pack } = await import('../src/base/exact-json');
const { answersFor, firstCalls } = await import('./first-calls');
const { traceExamples } = await import('./trace-examples');

const files = await traceExamples();
for (const page of Object.keys(firstCalls)) {
  const answers = [...(await answersFor(page))].map(([key, answer]) => [key, pack(answer)]);
  files[`src/pages/${page}/first-answers.json`] = JSON.stringify(answers);
}
for (const [path, json] of Object.entries(files)) writeFileSync(path, json);
writeFileSync(STAMP, JSON.stringify({ hash, files: Object.keys({ ...found, ...files }) }));
