import { describe, expect, it } from 'vitest';
import { decodeText, splitLines } from '../text/lines';
import { normalize } from '../text/normalize';
import { learnTokenizer } from '../text/tokenizer';
import { simplifyFor } from '../text/traditional';
import { readRealData, realDataFolder } from './real-data';

const linesOf = (file) => splitLines(decodeText(readRealData(file), file));

describe.skipIf(!realDataFolder)('BPE on Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  it.each([4000, 5000])('keeps 满意 whole with %i pieces', async (vocabularySize) => {
    const tokenizer = await learnTokenizer(linesOf('tatoeba-zh-en/train.zh'), {
      kind: 'bpe',
      vocabularySize,
    });
    expect(tokenizer.encode('我对你感到满意').map((token) => token.text)).toEqual([
      '我',
      '对',
      '你',
      '感到',
      '满意',
    ]);
  });

  it.each(['tatoeba-zh-en/train.en', 'tatoeba-fr-en/train.fr'])('writes %s back', async (file) => {
    const lines = linesOf(file);
    const tokenizer = await learnTokenizer(lines, { kind: 'bpe', vocabularySize: 4000 });
    const sample = lines.filter((_, index) => index % 10 === 0);
    const same = sample.filter(
      (line) =>
        normalize(tokenizer.decode(tokenizer.encode(line).map((token) => token.id))) === normalize(line),
    );
    expect(same.length / sample.length).toBeGreaterThan(0.985);
  });
});

it.runIf(realDataFolder)(
  'converts only the lines of Tatoeba that kept Traditional spellings (needs ATTENTION_LAB_DATA)',
  async () => {
    // It lacks nearly every character, so that OpenCC's tables decide.
    const vocabulary = ['我们', '这个', '说', '时间'];
    const changed = [];
    for (const line of linesOf('tatoeba-zh-en/train.zh'))
      if ((await simplifyFor(vocabulary, line)) !== line) changed.push(line);
    expect(changed.filter((line) => !/[絶著妳剎纔牠]/.test(line))).toEqual([]);
  },
);
