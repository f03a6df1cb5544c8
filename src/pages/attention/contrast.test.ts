import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { startEngine } from '../../neural/engine';
import { readModelFile } from '../../neural/model-file';
import { shippedPath, siblingNames } from '../../neural/shipped';
import { Translator } from '../../neural/translator';
import { wordsOf } from '../../text/word-spans';
import { longExample } from '../../state/examples';
import { attentionLink } from '../../state/links/attention';
import { CONTRAST_BEAM_WIDTH, countKept, describeContrast, matchWords } from './contrast';

const DEFAULT_SIDES = [attentionLink.schema.top.fallback, attentionLink.schema.bottom.fallback];
const read = (name) => readModelFile(readFileSync(`public/${shippedPath(name)}`), name);
const describeOutputs = (outputs, reference = '') => describeContrast([...DEFAULT_SIDES], outputs, reference);

it('keeps nearly all of the long example with attention, and loses much of it without @full', async () => {
  const { source, reference, glosses } = longExample;
  const engine = await startEngine('simd');
  const shares = [];
  for (const name of DEFAULT_SIDES) {
    const translator = await Translator.open(engine, read(name));
    const translation = await translator.translate(source, { width: CONTRAST_BEAM_WIDTH });
    const words = wordsOf(translation.source).filter(({ text }) => /\p{L}/u.test(text));
    expect(words.map(({ text }) => text)).toEqual(glosses.map(([word]) => word));
    const { kept, of } = countKept(matchWords(translation.text, reference));
    shares.push(kept / of);
  }
  expect(shares[0]).toBeGreaterThanOrEqual(0.9);
  expect(shares[1]).toBeLessThanOrEqual(0.6);
});

it('compares siblings that differ in attention or rules, and in nothing else', () => {
  const siblings = siblingNames.map(read);
  const differences = siblings.map(
    ({ settings }) => `${settings.architecture.attention} ${settings.architecture.rules}`,
  );
  expect(differences).toEqual([
    'none none',
    'dot none',
    'multiplicative none',
    'additive none',
    'additive dual',
  ]);
  const rest = siblings.map(({ settings, record }) => ({
    architecture: { ...settings.architecture, attention: undefined, rules: undefined },
    training: settings.training,
    data: record.corpus.checksum,
  }));
  for (const each of rest) expect(each).toEqual(rest[0]);
});

it('counts a word no more often than the reference has it, whatever its case, and no punctuation', () => {
  expect(describeOutputs(['The cat sat, the end.', 'the the the.'], 'The cat sat on the mat.')).toBe(
    'The model with additive attention writes 4 of the right translation’s 6 words, and the one with no attention writes 2.',
  );
  expect(describeOutputs(['', 'A cat.'], 'A cat.')).toContain('writes 0 of');
});

it('says where two translations part when there is no reference', () => {
  expect(describeOutputs(['I like cats.', 'I like dogs.'])).toContain('agree for 2 words');
  expect(describeOutputs(['I like', 'I like dogs.'])).toContain('agree for 2 words');
  expect(describeOutputs(['The cat is a cat.', 'The cat.'])).toContain('agree for 2 words');
  expect(describeOutputs(['Yes, it is.', 'Yes it was.'])).toContain('agree for 2 words');
  expect(describeOutputs(["I'm here.", 'I am here'], 'I am here.')).toContain('the same words');
  expect(describeOutputs(['We do.', 'I do.'])).toContain('from the first word');
  expect(describeOutputs(['I do.', 'I do.'], 'I do.')).toContain('the same translation');
});
