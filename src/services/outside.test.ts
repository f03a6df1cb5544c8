import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { outsideApi } from './outside';

const aligner = (id) => ({
  kind: 'file',
  id,
  name: id,
  file: new Blob([readFileSync(`public/models/${id}.aligner`)]),
});
const shipped = { 'zh-en': aligner('zh-en'), 'fr-en': aligner('fr-en') };
const studyOf = (json, aligners) =>
  outsideApi.study({ id: json, name: 'mine', file: new Blob([json]) }, { shipped, stored: [], ...aligners });

/** Every row looks at the first token. */
function pair(from, to) {
  const [source, target] = [from.split(' '), to.split(' ')];
  return JSON.stringify({
    source,
    target,
    weights: target.map(() => source.map((_, at) => Number(at === 0))),
  });
}
const linksOf = ({ linking }) => linking.links[0].map((link) => link.join('-')).join(' ');

it('labels heads over all of a file’s sentences, with each piece given its word’s links', async () => {
  const study = await studyOf(readFileSync('src/outside/fixtures/attention-v1.json', 'utf8'));
  expect(linksOf(study)).toBe('0-0 1-2 2-1');
  const [follows, rests, decoder] = study.survey.heads.map(({ shares }) => shares);
  // Of six linked tokens it misses one, and of six rows after the first, five look back.
  expect([follows.link, rests.link, rests.end, decoder.previous]).toEqual([0.833, 0, 1, 0.833]);
  expect(study.liveliest[0]).toEqual({ kind: 'cross', layer: 0, head: 0 });
});

it('uses an aligner in reverse', async () => {
  const study = await studyOf(pair('yes , the black cat', 'le chat noir'));
  expect(study.linking).toMatchObject({ aligner: 'fr-en', fit: { reversed: true } });
  expect(linksOf(study)).toBe('2-0 3-2 4-1');
});

it('links each character of a Chinese word @full', async () => {
  expect(linksOf(await studyOf(pair('我 喜 欢 猫', 'I like cats')))).toBe('0-0 1-1 2-1 3-2');
});

it('gives no links and no share of them for other languages, unless an aligner is chosen', async () => {
  const german = pair('die schwarze Katze schläft', 'the black cat sleeps');
  const { linking, survey } = await studyOf(german);
  expect(linking).toMatchObject({ state: 'unfit', fit: { known: { target: 1 } } });
  expect(survey).toMatchObject({ layers: [], heads: [{ shares: { first: 1 } }] });
  expect((await studyOf(german, { chosen: shipped['fr-en'] })).linking.state).toBe('linked');
  expect((await studyOf(pair('кошка', 'cat'))).linking.state).toBe('noAligner');
});

it('goes on to the user’s aligner', async () => {
  const aligners = { shipped: { 'fr-en': shipped['zh-en'] }, stored: [{ ...shipped['fr-en'], id: 'own' }] };
  expect((await studyOf(pair('le chat dort', 'the cat sleeps'), aligners)).linking.aligner).toBe('own');
});

it('still shows the weights if an aligner does not open', async () => {
  const chosen = { kind: 'file', id: 'broken', name: 'broken', file: new Blob(['x']) };
  const { linking, labels } = await studyOf(pair('le chat', 'the cat'), { chosen });
  expect([linking.state, labels]).toEqual(['failed', ['le chat → the cat']]);
});
