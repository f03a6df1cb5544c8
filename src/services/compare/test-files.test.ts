import { expect, it } from 'vitest';
import { readTestFiles } from './test-files';

const file = (name, role, content) => ({ name, role, content: new Blob([content]) });
const corpusSet = {
  name: 'corpus',
  references: [{ name: 'The test set', lines: ['a', 'b'] }],
  lengths: [1, 1],
};
const read = (files, models = []) => readTestFiles({ files, models }, async () => corpusSet);
const output = file('out.txt', 'output', 'tea\ngreen tea\n');
const reference = file('ref.txt', 'reference', 'hot tea\nwe like green tea\n');

it('uses the corpus unless a file is a reference', async () => {
  expect(await read([output])).toEqual({
    testSet: corpusSet,
    outputs: [{ name: 'out.txt', lines: ['tea', 'green tea'] }],
  });
});

it('counts the words of the source, or else of the reference', async () => {
  const source = file('src.txt', 'source', '茶\n我们喜欢绿茶。\n\n\n');
  expect((await read([output, source, reference])).testSet).toMatchObject({
    sources: ['茶', '我们喜欢绿茶。'],
    lengths: [1, 4],
  });
  expect((await read([output, reference])).testSet.lengths).toEqual([2, 4]);
});

it('reads files as editors save them', async () => {
  const text = '\uFEFFtea\r\ngreen tea\r\n\r\n';
  for (const content of [text, Buffer.from(text, 'utf16le'), 'tea\rgreen tea'])
    expect(await read([file('out.txt', 'output', content), reference])).toEqual(
      await read([output, reference]),
    );
});

it.each([
  [[file('long.txt', 'output', 'a\nb\nc')], [], /The test set has 2 lines, but long.txt has 3/],
  [[file('src.txt', 'source', 'a'), reference], [], /src.txt has 1 line, but ref.txt has 2/],
  [[file('src.txt', 'source', 'a\nb')], [], /no file is a reference/],
  [[file('a', 'source', ''), file('b', 'source', ''), reference], [], /a and b are both/],
  [[reference], [{}], /needs the source/],
  [[file('empty.txt', 'reference', '')], [], /empty.txt has no lines/],
  [[file('gbk.txt', 'output', Uint8Array.of(0xb2, 0xe8))], [], /gbk.txt/],
  [
    [file('huge.txt', 'output', 'a\n'.repeat(100_001))],
    [],
    /huge.txt has more than the limit of 100,000 lines/,
  ],
])('refuses a set of files that is no test, and says why (%#)', async (files, models, message) => {
  await expect(read(files, models)).rejects.toThrow(message);
});
