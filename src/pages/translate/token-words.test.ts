import { expect, test } from 'vitest';
import { tokenize } from '../../metrics/tokenizers';
import { splitByWords } from './token-words';

test.each([
  ["I'm glad.", '13a', "i 'm glad .", "i:0+'m:1 glad:2 .:3"],
  ['No, no, no', '13a', 'no , no , no', 'no:0 ,:1 no:2 ,:3 no:4'],
  ['A well-known 3.5', '13a', 'a well - known 3 . 5', 'a:0 well:1+-:2+known:3 3:4+.:5+5:6'],
  ['“满意”…好？', 'zh', '" 满意 " ... 好 ?', '“:0 满:1 意:1 ”:2 …:3 好:4 ？:5'],
  ['𠀀𠀁好', 'zh', '𠀀 𠀁 好', '𠀀:0+𠀁:1 好:2'],
  ['An owl', '13a', 'an <unk> owl', 'an:0 owl:2'],
  ['a b', '13a', 'a ␣ b', 'a:0 b:2'],
])('the tokens of %s find their words', (text, tokenizer, written, expected) => {
  const words = written.split(' ').map((word) => ({ text: word, unknown: word === '<unk>' }));
  const parts = splitByWords(tokenize(text, { tokenizer, lowercase: true }), words);
  const labels = parts.map((token) => token.map(({ text, word }) => `${text}:${word}`).join('+'));
  expect(labels.join(' ')).toBe(expected);
});
