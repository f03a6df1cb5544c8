import { expect, it } from 'vitest';
import { canineSystem } from './canine';
import { writeSide } from './derivation';
import { searchRules, type RuleKind } from './rule-search';

it.each<[string, RuleKind, string[]]>([
  ['的', 'all', ['X₁ 的 X₂']],
  ['One of', 'all', ['X₁ 之一']],
  ['of one', 'all', []],
  ['X 有 X₂', 'all', ['与 X₁ 有 X₂']],
  ['有X', 'all', ['与 X₁ 有 X₂']],
  ['之一 X', 'all', []],
  ['zebra', 'all', []],
  ['', 'swaps', ['X₁ 的 X₂', '与 X₁ 有 X₂']],
  [' ', 'gaps', ['X₁ 的 X₂', 'X₁ 之一', '与 X₁ 有 X₂']],
  ['few', 'phrases', ['少数 物种']],
  ['few', 'gaps', []],
])('finds "%s" among %s', async (query, kind, sides) => {
  const { total, rules } = searchRules(await canineSystem(), query, kind, 10);
  expect([total, rules.map(({ source }) => writeSide(source))]).toEqual([sides.length, sides]);
});
