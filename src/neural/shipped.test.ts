import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { roomRows, scoreRoom } from '../corpus/room/room';
import { startEngine } from './engine';
import { readModelFile } from './model-file';
import { shippedPath } from './shipped';
import { HOME_BEAM_WIDTH } from './translation';
import { Translator } from './translator';

const open = async (name) =>
  Translator.open(
    await startEngine('simd'),
    readModelFile(readFileSync(`public/${shippedPath(name)}`), name),
  );

it('ships no file of over 8 MB, and 45 MB in all', () => {
  const sizes = readdirSync('public/models').map((file) => statSync(`public/models/${file}`).size);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(8e6);
  expect(sum(sizes)).toBeLessThanOrEqual(45e6);
});

// `en-zh` writes some well-known names in characters, as 约翰 for John.
it.each([
  ['zh-en', 0.95],
  ['zh-en-transformer', 0.95],
  ['fr-en', 0.95],
  ['en-zh', 0.9],
])(
  '%s keeps the key words, names and numbers of sentences from the room @full',
  async (name, carriedShare) => {
    const [from, into] = name.split('-');
    const rows = roomRows().filter(({ keys }) => keys);
    const sources = rows.map((row) => row[from]);
    const score = scoreRoom(
      rows,
      await (await open(name)).translateAll(sources, { width: HOME_BEAM_WIDTH }),
      into,
    );
    expect(score.whole / score.sentences).toBeGreaterThanOrEqual(0.75);
    expect(score.carried / score.namesAndNumbers).toBeGreaterThanOrEqual(carriedShare);
  },
);

it.each([
  ...['zh-en', 'zh-en-transformer'].flatMap((name) => [
    [name, '北京是中国的首都。', /^Beijing is the capital of China\.$/],
    [name, '我今年23岁。', /^I('m| am) 23 years old/],
    [name, '我叫王小明。', /^My name is Wang Xiaoming\.$/],
  ]),
  ['zh-en', '我们明天一起去看电影吧。', /^Let's go .*movie.* tomorrow\.$/],
  ['fr-en', "Je m'appelle Camille Dubois.", /^My name is Camille Dubois\.$/],
  ['fr-en', 'Le train part à 14h35.', /^The train leaves at 14:35\.$/],
])('%s translates %s @full', async (name, source, output) => {
  expect((await (await open(name)).translate(source, { width: HOME_BEAM_WIDTH })).text).toMatch(output);
});
