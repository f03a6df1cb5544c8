import { readFileSync } from 'node:fs';
import { zipSync, zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { range } from '../base/arrays';
import { wordsOf } from '../text/word-spans';
import { unpack } from './packed';
import { readAttention, refuseIfLarge } from './read';
import { kindsOf, outsideMap } from './sentence';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const bytesOf = (data) =>
  data instanceof Uint8Array ? data : Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));
const read = (data, typed) => readAttention(bytesOf(data), 'mine', typed);
const first = (data, typed) => read(data, typed).sentences[0];
const texts = (tokens) => tokens.map(({ text }) => text).join(' ');
const plain = (matrix) => matrix.map((row) => [...row]);

const [source, target] = [['le', 'chat', '</s>'], ['cat', '</s>']]; // prettier-ignore
const matrix = [[0.75, 0.25, 0], [0.125, 0.375, 0.5]]; // prettier-ignore
const causal = [[1, 0], [0.25, 0.75]]; // prettier-ignore
const square = [[0.5, 0.5], [0.25, 0.75]]; // prettier-ignore
const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const pair = (weights) => ({ source, target, weights });

describe('the JSON file', () => {
  it('opens version 1, with many sentences and kinds', () => {
    const { name, sentences, lacks } = read(fixture('attention-v1.json'));
    expect([name, lacks, sentences.map(kindsOf)[1]]).toEqual(['Made-up weights', [], ['cross', 'decoder']]);
    expect(sentences[0].texts).toEqual({ source: 'le chat noir', target: 'the black cat' });
    expect(sentences[1].attention.cross[0][1][2][2]).toBeCloseTo(0.8);
    expect(texts(outsideMap(sentences[1], { kind: 'decoder', layer: 0, head: 0 }).source)).toBe(
      '<s> he sleep s',
    );
  });

  it('opens the example in the manual', () => {
    const [, json] = /```json\n(.*?)```/s.exec(readFileSync('docs/reference.md', 'utf8'));
    expect(first(json).texts).toEqual({ source: 'le chat', target: 'cat' });
  });

  it.each([
    ['one matrix', matrix, [1, 1]],
    ['heads', [matrix, matrix, matrix], [1, 3]],
    ['layers of heads', [[matrix], [matrix]], [2, 1]],
    ['a batch of one', [[[matrix, matrix]], [[matrix, matrix]], [[matrix, matrix]]], [3, 2]],
  ])('takes %s', (_, weights, shape) => {
    const { cross } = first(pair(weights)).attention;
    expect([cross.length, cross[0].length]).toEqual(shape);
    expect(plain(cross.at(-1).at(-1))).toEqual(matrix);
  });

  it('tells BERT from GPT-2 by the mask, and feeds GPT-2 no START', () => {
    expect(kindsOf(first({ source: ['a', 'b'], weights: square }))).toEqual(['encoder']);
    const { sentences, lacks } = read({ source: ['a', 'b'], weights: causal });
    expect([kindsOf(sentences[0]), lacks]).toEqual([['decoder'], []]);
    expect(texts(outsideMap(sentences[0], { kind: 'decoder', layer: 0, head: 0 }).source)).toBe('a b');
  });

  it('takes the target with the start token that `generate` puts first', () => {
    expect(texts(first({ ...pair(matrix), target: ['<pad>', ...target] }).target)).toBe('cat </s>');
  });

  it('reads what PowerShell saves, in UTF-16', () => {
    expect(texts(first(Buffer.from(`\uFEFF${JSON.stringify(pair(matrix))}`, 'utf16le')).target)).toBe(
      'cat </s>',
    );
  });
});

describe('NumPy', () => {
  it('numbers the tokens of a bare array until they are typed', () => {
    const bare = read(fixture('matrix.npy'));
    expect([bare.numbered, texts(bare.sentences[0].source)]).toEqual([['source', 'target'], '1 2 3']);
    const typed = read(fixture('matrix.npy'), { source: `['▁l', "'", '▁eau']`, target: ' the  water \n' });
    expect([typed.lacks.length, typed.numbered]).toEqual([2, []]);
    expect(typed.sentences[0].texts).toEqual({ source: "l' eau", target: 'the water' });
    expect(plain(typed.sentences[0].attention.cross[0][0])).toEqual(matrix);
  });

  it('lets the typed tokens decide what a square array is', () => {
    expect(kindsOf(first(causal, { source: 'a b' }))).toEqual(['decoder']);
    expect(kindsOf(first(causal, { source: 'a b', target: 'c d' }))).toEqual(['cross']);
  });

  it('reads Fortran order', () => {
    expect(first(fixture('fortran.npy')).attention.cross[0].map(plain)).toEqual([
      matrix,
      matrix.toReversed(),
    ]);
  });

  it('reads named arrays of half floats, integers and strings', () => {
    const sentence = first(fixture('named.npz'));
    expect([texts(sentence.source), kindsOf(sentence)]).toEqual(['😀 chat </s>', ['cross', 'encoder']]);
    expect(plain(sentence.attention.cross[0][0])).toEqual(matrix);
  });
});

const SOFT = '0.75,0.25,0 1.25e-01,0.375,0.5';

describe('decoders’ output', () => {
  it('reads Marian’s, adds END, and takes the source as typed', () => {
    const output = `[2024-01-02 10:00:00] Loading\r\ncat ||| ${SOFT} ||| WordScores= -0.1 -0.2\r\n▁dog </s> ||| ${SOFT}\r\n`;
    expect(read(output).lacks).toEqual(['source']);
    const { sentences } = read(output, { source: 'le chat\nle chien </s>' });
    expect(sentences.map((each) => `${texts(each.source)}: ${texts(each.target)}`)).toEqual([
      'le chat </s>: cat </s>',
      'le chien </s>: dog </s>',
    ]);
    expect(plain(sentences[0].attention.cross[0][0])).toEqual(matrix);
  });

  it('gives each translation of an n-best list its source', () => {
    const output = ['0 ||| cat', '0 ||| puss', '1 ||| dog'].map(
      (start) => `${start} ||| ${SOFT} ||| F0= -1.2 ||| -0.6`,
    );
    const { sentences } = read(output.join('\n'), { source: 'le chat\nle chien' });
    expect(sentences.map((each) => Object.values(each.texts).join())).toEqual([
      'le chat,cat',
      'le chat,puss',
      'le chien,dog',
    ]);
  });

  it('asks for both sides of marian-scorer’s', () => {
    expect(read(`-3.141593 ||| ${SOFT}`).lacks).toEqual(['source', 'target']);
  });

  it('reads fairseq’s among its log, in the order of the input', () => {
    const entry = (id, from, to) =>
      `S-${id}\t${from}\nT-${id}\ta reference\nH-${id}\t-0.5\t${to}\nD-${id}\t-0.5\t${to}!\nP-${id}\t-0.4 -0.6\nA-${id}\t${SOFT}\n`;
    const output = `2024-01-02 | INFO | loading\n${entry(10, 'chi@@ en', 'dog')}${entry(2, 'le chat', 'cat')}Generate test with beam=5`;
    const { sentences, lacks } = read(output);
    expect([lacks, ...sentences.map((each) => Object.values(each.texts).join())]).toEqual([
      [],
      'le chat,cat',
      'chien,dog',
    ]);
    expect(wordsOf(sentences[1].source)).toMatchObject([{ text: 'chien', pieces: 2 }]);
  });
});

describe('a figure’s JSON, version 1', () => {
  const table = (title, weights = matrix) => ({
    title,
    columns: ['Token written', 'ch·', 'at', 'END'],
    rows: weights.map((row, at) => [['cat', 'END'][at], ...row]),
  });
  const figure = (...tables) => ({ format: 'attention-lab-figure', version: 1, id: 'x', tables });
  const other = { title: 'Translation', columns: ['Measure', 'Value'], rows: [['Source', 'chat']] };

  it.each(['Attention weights', '注意力权重', 'Cross-attention, layer 2, head 3'])('reads “%s”', (title) => {
    const sentence = first(figure(other, table(title)));
    expect([texts(sentence.source), sentence.texts.source, sentence.note]).toEqual([
      'ch at </s>',
      'chat',
      title,
    ]);
    expect(plain(sentence.attention.cross[0][0])).toEqual(matrix);
  });

  it.each([
    (layer, head) => `Cross-attention, layer ${layer}, head ${head}`,
    (layer, head) => `交叉注意力，第 ${layer} 层，第 ${head} 个头`,
  ])('puts the grid of heads together again', (title) => {
    const tables = range(6).map((at) =>
      table(title(1 + Math.floor(at / 3), 1 + (at % 3)), at === 3 ? matrix.toReversed() : matrix),
    );
    const { cross } = first(figure(...tables, other)).attention;
    expect(cross.map((heads) => heads.map((rows) => rows[0][0]))).toEqual([[0.75, 0.75, 0.75], [0.125, 0.75, 0.75]]); // prettier-ignore
  });

  it('keeps heatmaps that stood side by side apart', () => {
    expect(read(figure(table('A: Attention weights'), table('B: Attention weights'))).sentences).toHaveLength(
      2,
    );
  });

  it('refuses a figure with no attention', () => {
    expect(() => read(figure(other))).toThrow('holds no attention weights. Export a heatmap');
  });
});

const scaled = (by) => matrix.map((row) => row.map((weight) => weight * by));

it.each([
  ['a transposed matrix', pair(transposed(matrix)), /transposed.* 3 × 2, and must be 2 × 3/],
  [
    'a transposed square',
    { source: target, target, weights: transposed(square) },
    'transposed: its columns sum to 1',
  ],
  ['a transposed bare array', transposed(matrix), 'transposed: its columns sum to 1'],
  ['too few tokens', { ...pair(matrix), source: ['le', 'chat'] }, '3 columns, and the source has 2 tokens'],
  ['too many tokens', { ...pair(matrix), target: source }, '2 rows, and the target has 3 tokens'],
  [
    'a wrong encoder',
    pair({ cross: matrix, encoder: square }),
    'Encoder self-attention: Self-attention over 3 tokens must be 3 × 3',
  ],
  [
    'a ragged row',
    pair([
      [1, 0, 0],
      [1, 0],
    ]),
    'weights[1] has the length 2',
  ],
  ['a vector', pair([0.5, 0.5]), 'the shape (2)'],
  ['no weights', pair([]), 'the shape (0)'],
  ['a batch', pair([[[matrix], [matrix]]]), 'a batch of 2'],
  ['percentages', pair(scaled(100)), 'Row 1 is no distribution: it sums to 100.00'],
  [
    'dropout',
    { sentences: [pair([matrix, matrix]), pair([matrix, scaled(1.11)])] },
    'mine, sentence 2, Cross-attention, layer 1, head 2: Row 1',
  ],
  ['scores', pair([matrix[0], [2, -1, 0]]), 'Row 2 is no distribution: it holds −1.000'],
  ['padding', pair([matrix[0], [0, 0, 0]]), 'all zeros'],
  ['Python’s NaN', '{"weights": [[NaN, 1]]}', 'NaN or infinite'],
  ['null', pair([matrix[0], [null, 1, 0]]), 'weights[1][0] is not a number'],
  [
    'a decoder that looks ahead',
    { target, weights: { decoder: square } },
    'Row 1 has weight on a later token',
  ],
  ['token ids', { ...pair(matrix), source: [5, 6, 1] }, 'not their ids'],
  ['an unknown kind', pair({ self: matrix }), '“self” is no kind'],
  ['no kind', pair({}), '“weights” must be there'],
  ['other JSON', { hello: 1 }, '“weights” must be there'],
  ['two models', [pair(matrix), pair([matrix, matrix])], 'sentence 2: Its kinds, layers or heads differ'],
  ['no sentences', { sentences: [] }, 'no sentences'],
  ['a newer version', { ...pair(matrix), version: 2 }, 'format version 2'],
  ['half a file', '{"source": ["le", ', 'cut short'],
  ['an empty file', '', 'holds no attention weights'],
  ['a model', Uint8Array.of(200, 1, 0, 0, 0, 0, 0, 0, 123), 'holds no attention weights'],
  ['a checkpoint', zipSync({ 'archive/data.pkl': Uint8Array.of(1) }), 'holds no attention weights'],
  ['a pickle', fixture('objects.npy'), 'not Python objects'],
  ['half an array', fixture('matrix.npy').subarray(0, -4), 'cut short'],
  ['half an archive', fixture('named.npz').subarray(0, 300), 'cut short'],
  [
    'unnamed arrays',
    zipSync({ 'arr_0.npy': fixture('matrix.npy'), 'arr_1.npy': fixture('matrix.npy') }),
    'arr_0: No array has this name',
  ],
  ['Marian’s hard links', 'the cat ||| 0-0 1-1', 'line 1: These are hard links'],
  ['Marian’s joined pieces', 'cats ||| 1,0 1,0 0,1', '--no-spm-decode'],
  ['fairseq without alignments', 'S-0\tchat\nH-0\t-1\tcat', '--print-alignment soft'],
  ['fairseq’s joined pieces', `S-0\tchat\nH-0\t-1\tcat\nA-0\t${SOFT}`, '--post-process'],
  ['a long sentence', [range(513).map((at) => Number(at === 0))], '513 tokens on one side'],
  ['many sentences', range(5001).map(() => ({})), '5,001 sentences'],
  ['many heads', range(2049).map(() => [[1]]), '2,049 heads'],
  ['many weights', [[range(4000), ...range(3000)]], 'more than 10,000,000 weights'],
])('names %s', (_, data, message) => {
  expect(() => read(data)).toThrow(message);
  expect(() => read(data)).toThrow(/^mine[,:]/);
});

it('counts typed lines, and refuses a large file by its size', () => {
  expect(() => read(matrix, { source: 'a b c\nd e f' })).toThrow('has 2 lines, and the file has 1 sentence');
  expect(() => refuseIfLarge(100e6 + 1, 'big.json')).toThrow('big.json: This holds more than 100 MB');
});

it('unpacks a link, and refuses one that is cut short', () => {
  const json = JSON.stringify(range(300));
  const packed = Buffer.from(zlibSync(Buffer.from(json))).toString('base64url');
  expect(Buffer.from(unpack(packed)).toString()).toBe(json);
  expect(() => unpack(packed.slice(0, 200))).toThrow('cut short');
});
