import { expect, it } from 'vitest';
import { splitLines } from './lines';
import { dominantScript } from './script';
import { loadWordSplitter } from './words';

const split = await loadWordSplitter(false);

it.each([
  ["I'm sure Tom's dog won't bite.", "i 'm sure tom 's dog won't bite ."],
  ["Qu'est-ce que l’eau fait aujourd'hui?", "qu' est -ce que l' eau fait aujourd'hui ?"],
  ['Pay $1,000, or 3.5%, at 2:30 p.m.', 'pay $ 1,000 , or 3.5 % , at 2:30 p.m.'],
  ['“Well…” she said', '" well ... " she said'],
  ['𠀀𠀁ok', '𠀀 𠀁 ok'],
  ['a\u2028b\u0085c\u200B', 'a b c'],
  ['नमस्ते दुनिया', 'नमस्ते दुनिया'],
])('splits %s', (text, words) => expect(split(text)).toEqual(words.split(' ')));

it('segments Chinese into dictionary words', async () => {
  const splitChinese = await loadWordSplitter(true);
  expect(splitChinese('我对你感到满意。')).toEqual(['我', '对', '你', '感到', '满意', '。']);
  expect(splitChinese('我要给Tom买3本书？').slice(0, 6)).toEqual(['我', '要', '给', 'tom', '买', '3']);
});

it.each([
  ['我喜欢Mary。', 'han'],
  ['What does 茶 mean?', 'latin'],
  ['私は毎日学校に行く。', 'unspaced'],
  ['สวัสดี', 'unspaced'],
  ['Привет', 'other'],
  ['2026-12-25', 'none'],
  ['', 'none'],
])('finds the script of "%s"', (text, script) => expect(dominantScript(text)).toBe(script));

it('ends lines only at CR and LF', () => {
  expect(splitLines('a\u2028b\u0085c\r\n\nd')).toEqual(['a\u2028b\u0085c', '', 'd']);
});
