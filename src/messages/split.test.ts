import { parseAst } from 'vite';
import { expect, it } from 'vitest';
import { english } from '.';
import { areasReadBy } from '../../scripts/split-messages';

const read = (code) => areasReadBy(parseAst(`import { english, messages } from '../messages'; ${code}`));

it('finds the areas that a module names', () => {
  expect(read('const f = () => `${messages.train.title} ${english.ui.cancel}`;')).toEqual(['train', 'ui']);
  expect(read('const { rules: text, data } = messages;')).toEqual(['data', 'rules']);
  expect(read('other.messages.train; ({ english: 1 });')).toEqual([]);
});

it.each(['messages[area]', 'use(messages)', 'const { ui, ...rest } = english', 'use({ messages })'])(
  'gives every area to code that could read any: %s',
  (code) => expect(read(code)).toEqual(Object.keys(english)),
);
