import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import first from './fixtures/tokenizer-v1.json';
import second from './fixtures/tokenizer-v2.json';
import { normalize, normalizeKeeping } from './normalize';
import { learnTokenizer, loadTokenizer } from './tokenizer';
import { tokenizerDataSchema, tokenizerKinds } from './tokenizer-data';

const learn = (sentences, kind = 'bpe', side?) =>
  learnTokenizer(sentences, { kind, vocabularySize: 500 }, side);
const reopen = (data) => loadTokenizer(tokenizerDataSchema.parse(JSON.parse(JSON.stringify(data))));
const ids = (tokenizer, text) => tokenizer.encode(text).map((token) => token.id);
const roundTrip = (tokenizer, text) => tokenizer.decode(ids(tokenizer, text));

const samples = {
  German: ['Er sagt „ja“.', 'Das Zimmer hat 20 m², nicht 20 m2.', 'Es dauert 1½ Stunden bei 20 ℃ mit Acme™.'],
  Spanish: ['Vive en el 1º, nº 5, no en la 2ª.', 'Bebe 5 µl de H₂O…'],
  English: ['She said, “I don’t know my parents’ ﬁrst well‑known song.”', 'It’s 10², and not 102.'],
  French: ['L’eau est froide\u202f? Oui\u202f!', 'Il a dit\u00a0: «\u00a0J’ai 1\u00a0000 euros.\u00a0»'],
  Turkish: ['İyi günler.', 'Bu İzmir.'],
  Thai: ['ฉันทำงาน', 'เขาดื่มน้ำ'],
  Lao: ['ຂ້ອຍດື່ມນ້ຳ', 'ໝາ'],
  Khmer: ['ខ្ញុំ\u200bផឹក\u200bទឹក'],
  Korean: ['재미있다 ㅋㅋ'],
  Japanese: ['これは何ですか？', 'ＮＨＫは３．５キロ先（ここから）です！', 'ｶﾞｽです。'],
  Chinese: ['他说：“你好……”', '你2:30来吗？', '①面积是20㎡，好～'],
  'Chinese with narrow marks': ['你好,你来吗?'],
  Arabic: ['ﻻ أعرف', 'قال ﷺ ذلك'],
};

describe.each(tokenizerKinds)('%s', (kind) => {
  it.each(Object.entries(samples))(
    'spells %s as its training text does, after saving',
    async (_, sentences) => {
      const tokenizer = await reopen((await learn(sentences, kind)).data);
      expect(sentences.map((text) => roundTrip(tokenizer, text))).toEqual(sentences);
    },
  );

  it('gives every form of a mark the same token, and writes the usual one', async () => {
    const tokenizer = await learn(['l’eau du café？'], kind);
    expect(ids(tokenizer, "l'eau du cafe\u0301?")).toEqual(ids(tokenizer, 'l’eau du café？'));
    expect(roundTrip(tokenizer, "l'eau?")).toBe('l’eau？');
  });

  it('reads a source in either form of a letter', async () => {
    const tokenizer = await learn(['ﬁn ทำ'], kind, 'source');
    expect(ids(tokenizer, 'ｆin ท\u0e4d\u0e32')).toEqual(ids(tokenizer, 'ﬁn ทำ'));
  });
});

it('normalises as version 1 does, apart from what it keeps', () => {
  const unit = fc.constantFrom(...'aeA\u0301 \u00a0\u200b’“？Ａﬁำｶﾞ⼀…，İ\u1100\u1161ㅋ＋');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => void expect(normalizeKeeping(text, '')).toBe(normalize(text))),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps the behaviour of a tokeniser saved in version 1', async () => {
  const tokenizer = await reopen({ ...first, script: 'han', pieces: ['m2', '?'] });
  expect(roundTrip(tokenizer, 'm²?')).toBe('M2？');
});

it('reads a tokeniser saved in version 2', async () =>
  expect(roundTrip(await reopen(second), '"Fin" ﬁn m².')).toBe('„Fin“ ﬁn m².'));
