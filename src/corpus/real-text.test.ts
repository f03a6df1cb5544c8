import { describe, expect, it } from 'vitest';
import { decodeText, splitLines } from '../text/lines';
import { normalize } from '../text/normalize';
import { learnTokenizer } from '../text/tokenizer';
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
