import { expect, it } from 'vitest';
import { simplifyFor } from './traditional';

/** It lacks nearly every character, so that OpenCC's tables decide. */
const simplified = ['我们', '这个', '说', '时间'];

it.each([
  ['我們明天一起去看電影吧。', '我们明天一起去看电影吧。'],
  ['以後', '以后'],
  ['他在家裡，她在學校裏。', '他在家里，她在学校里。'],
  ['你怎麼了？你怎麽了？', '你怎么了？你怎么了？'],
  ['他看著我', '他看着我'],
  ['這位著名作家穿著大衣，成績顯著。', '这位著名作家穿着大衣，成绩显著。'],
  ['乾杯！', '干杯！'],
  ['乾隆喜歡吃餅乾', '乾隆喜欢吃饼干'],
  ['妳喜歡牠嗎', '你喜欢它吗'],
  ['為什麼吃麵？爲了衞生', '为什么吃面？为了卫生'],
  ['為什么效果显著，却打坏了', '为什么效果显著，却打坏了'],
  ['𠀀 Dubois 說 3.5', '𠀀 Dubois 说 3.5'],
])('reads %s as %s', async (typed, read) => expect(await simplifyFor(simplified, typed)).toBe(read));

it.each([
  '你为什么看着我？',
  '这部著作很著名，效果显著。',
  '他在看著名的电影。',
  '鲁迅等著',
  '萧乾的作品',
  '萧乾和乾隆扭转乾坤',
  '皇后在里面',
  '哪吒在瞭望塔上，一片狼藉',
  '他打坏了杯子',
  '宫商角徵羽',
  '幺麽小丑',
  'Ma sœur',
  '',
])('leaves “%s” as it is', async (text) => expect(await simplifyFor(simplified, text)).toBe(text));

it.each([
  ['Traditional', ['我們', '這個', '說']],
  ['both kinds', ['我們', '我们', '這個', '这个']],
  ['Japanese', ['時間', '東京', '車', 'です']],
  ['French', ['le', 'chat']],
])('converts nothing for a vocabulary of %s', async (_, vocabulary) =>
  expect(await simplifyFor(vocabulary, '我們看電影')).toBe('我們看電影'),
);
