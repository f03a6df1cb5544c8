/** Shows what each need finds, before a model ships: `tsx scripts/examples/survey.ts [--all] [MODEL=FILE …] [NEED …]`. */
import '../site-in-node';

const { openLab } = await import('./lab');
const { hitsOf } = await import('./need');
const { needsByFile } = await import('./needs');

const given = process.argv.slice(2);
const countsAll = given.includes('--all');
const names = given.filter((each) => /^\w+$/.test(each));
const lab = openLab(
  Object.fromEntries(given.filter((each) => each.includes('=')).map((each) => each.split('='))),
);

for (const [name, wanted] of Object.values(needsByFile).flatMap(Object.entries)) {
  if (names.length > 0 && !names.includes(name)) continue;
  const hits = [];
  for await (const hit of hitsOf(wanted, lab, () => countsAll || hits.length === 0)) hits.push(hit);
  const [first] = hits;
  const found = first ? `first at ${first.place + 1}, ${JSON.stringify(first.facts)}` : 'NO HIT';
  console.log(`${name} (${countsAll ? `${hits.length} of ` : ''}${wanted.pool.length}): ${found}`);
  if (!first) process.exitCode = 1;
}
