import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { range } from '../base/arrays';
import { admit } from './admit';
import { loadCorpus } from './load';
import { tatoebaOffers } from './offers';
import { readPairs, swapSides } from './read-pairs';
import { readRealData, realDataFolder } from './real-data';
import { hashOfPair, splitByHashes } from './shipped-split';
import { simplify } from './sides';
import { splitCorpus } from './split';
import { fileOf } from './test-files';

const pairs = range(100).map((index) => ({ source: `Thé ${index}.`, target: `Tea ${index}.` }));
const listOf = (some) => some.map((pair) => hashOfPair(pair).toString(36)).join(' ');
const [dev, test] = [pairs.slice(10, 20).reverse(), pairs.slice(50, 60)];
const lists = [{ dev: listOf(dev), test: listOf(test) }];

it('holds out the listed pairs in their order, and keeps their sentences from training', () => {
  const near = { source: 'thé 50 !', target: 'Another tea.' };
  const train = pairs.filter((pair) => !dev.includes(pair) && !test.includes(pair));
  expect(splitByHashes('', [...pairs, near], lists)).toMatchObject({ train, dev, test });
  expect(splitByHashes('', swapSides(pairs), lists).test).toEqual(swapSides(test));
});

it('bears a few missing pairs, but leaves another corpus alone', () => {
  expect(splitByHashes('', pairs.slice(0, 59), lists).test).toEqual(test.slice(0, -1));
  expect(splitByHashes('', pairs.slice(0, 55), lists)).toBeUndefined();
});

describe.skipIf(!realDataFolder)('Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  const download = (name) => new File([readRealData(`downloads/${name}`)], name);
  const shipped = async (language, part) => {
    const paths = [language, 'en'].map((ending) => `tatoeba-${language}-en/${part}.${ending}`);
    return (await readPairs(paths.map((path) => fileOf(path, readRealData(path))))).pairs;
  };
  const downloaded = (index) => {
    const { files, swapped, options } = tatoebaOffers()[index];
    return { kind: 'files', name: '', files: [download(files[0].name)], swapped, options };
  };
  const unzipped = () => unzipSync(readRealData('downloads/fra-eng.zip'))['fra-eng/fra.txt'];

  it.each([
    ['zh', 'downloaded', () => downloaded(0)],
    ['zh', 'opened by hand', () => admit([download('cmn.txt')])],
    ['fr', 'downloaded', () => downloaded(1)],
    ['fr', 'unzipped by hand', () => admit([new File([unzipped()], 'fra.txt')], { swapped: true })],
  ])('splits %s, %s, as the shipped models did', async (language, _, open) => {
    const { corpus } = await loadCorpus(await open());
    const [train, dev, test] = await Promise.all([corpus.train, corpus.dev, corpus.test].map(simplify));
    expect(dev).toEqual(await shipped(language, 'dev'));
    expect(test).toEqual(await shipped(language, 'test'));
    const heldOut = new Set([...dev, ...test].flatMap(Object.values));
    expect(train.filter(({ source, target }) => heldOut.has(source) || heldOut.has(target))).toEqual([]);
    // The shipped training text holds a repeated pair once.
    expect(train.length / (await shipped(language, 'train')).length).toBeCloseTo(1, 2);
  });

  it('keeps the split of a corpus stored with options of version 1', async () => {
    const { corpus } = await loadCorpus({ ...downloaded(0), swapped: false, options: { version: 1 } });
    const { pairs } = await readPairs([fileOf('cmn.txt', readRealData('downloads/cmn.txt'))]);
    expect(corpus.test).toEqual(splitCorpus('', pairs).test);
  });

  it('reads the German download', async () => {
    const { corpus } = await loadCorpus(downloaded(2));
    const { pairs } = await readPairs([fileOf('a.zip', readRealData('downloads/deu-eng.zip'))]);
    expect([pairs.length, corpus.test.length]).toEqual([tatoebaOffers()[2].pairs, 1000]);
    expect(corpus.train[0].target).toBe(pairs[0].source);
  });
});
