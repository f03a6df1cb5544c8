import { expect, test } from 'vitest';
import { qualityBleu, qualitySettings } from './quality';

test.each([
  ['The kettle is on.', '13a'],
  ['Чайник уже кипит.', '13a'],
  ['물이 끓고 있다.', '13a'],
  ['12 34', '13a'],
  ['水已经开了。', 'zh'],
  ['Tom在烧水。', 'zh'],
  ['お湯がもう沸いています。', 'char'],
  ['น้ำเดือดแล้ว', 'char'],
])('%s is scored with %s', (reference, tokenizer) => {
  expect(qualitySettings([reference]).tokenizer).toBe(tokenizer);
});

test('quality ignores case and sums over the corpus', () => {
  const outputs = ['WE like green tea', 'he reads old books'];
  expect(qualityBleu(outputs, ['we like Green tea', 'she sells new cars'])).toBeCloseTo(50, 9);
});

test('a Chinese reference is split into characters', () => {
  expect(qualityBleu(['我今天喝茶。'], ['我今天喝水。'])).toBeCloseTo(53.7285, 4);
});

test('a model that writes nothing scores 0', () => {
  expect(qualityBleu(['', ''], ['tea', 'hot tea'])).toBe(0);
});

test('a missing output is an error', () => {
  expect(() => qualityBleu(['tea'], ['tea', 'milk'])).toThrow(/1 line,.*2 lines/);
});
