import { expect, test } from 'vitest';
import { tokenize } from './tokenizers';

test.each([
  ['13a', "It's 3.5, or 1,000-ish.", ["It's", '3.5', ',', 'or', '1,000', '-', 'ish', '.']],
  ['13a', '&quot;a&amp;lt;b&quot; <skipped>', ['"', 'a', '<', 'b', '"']],
  ['13a', '我喝茶。', ['我喝茶。']],
  ['zh', '他说“ok…”𠀀𠀁了', ['他', '说', '“', 'ok', '…', '”', '𠀀𠀁', '了']],
  ['zh', ' .5 &amp; 5. ', ['.5', '&', 'amp', ';', '5.']],
  ['char', '𠀀𠀁 a', ['𠀀', '𠀁', 'a']],
  ['none', 'a\x85b\x1cc\u00a0d\ufeffe.', ['a', 'b', 'c', 'd\ufeffe.']],
  ['none', ' \t', []],
])('%s splits %j', (tokenizer, text, tokens) => {
  expect(tokenize(text, { tokenizer, lowercase: false })).toEqual(tokens);
});
