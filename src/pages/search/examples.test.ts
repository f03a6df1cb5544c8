import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { realLines } from '../../alignment/hansards';
import { realDataFolder } from '../../corpus/real-data';
import { startEngine } from '../../neural/engine';
import { readModelFile } from '../../neural/model-file';
import { reportSearch, scoreReference, searchExhaustively } from '../../neural/search-report';
import { scanPairs } from '../../neural/search-scan';
import { intoEnglish, mainNames, shippedPath } from '../../neural/shipped';
import { Translator } from '../../neural/translator';
import { judgeReference } from '../../search/verdict';
import { wordsOf } from '../../text/word-spans';
import { searchExamplesOf } from './examples';

const engine = await startEngine('simd');

describe.each(mainNames)('%s @full', (name) => {
  const searchExamples = searchExamplesOf[name];
  let translator;
  beforeAll(async () => {
    const file = new Uint8Array(readFileSync(`public/${shippedPath(name)}`));
    translator = await Translator.open(engine, readModelFile(file, 'shipped'));
  });

  it.each(Object.entries(searchExamples))(
    'shows %s, and the better score has the right translation',
    async (kind, example) => {
      const { source, reference, width, glosses } = example;
      const { found } = await scanPairs(translator, [{ source, target: reference }], { width });
      expect(found[kind].listed).toMatchObject([{ source, after: reference, closeness: 100 }]);
      const words = wordsOf(translator.tokenize('source', source)).map(({ text }) => text);
      expect(Object.keys(glosses)).toEqual(name === 'en-zh' ? [] : words.slice(0, -1));
    },
  );

  it('beats greedy by raw score too, which makes greedy’s output a search error', async () => {
    const { source, reference } = searchExamples.beamWins;
    const { beam, settings } = await reportSearch(translator, source, { width: 1, normalize: false });
    const { steps } = await scoreReference(translator, source, reference);
    expect(judgeReference(beam, steps, settings).kind).toBe('searchError');
    const exhaustive = await searchExhaustively(translator, source, {
      stepLimit: settings.stepLimit,
      budget: 2000,
    });
    expect(exhaustive).toMatchObject({ text: reference, complete: true });
  });

  it('scans past what the model cannot read, and lists the finds nearest to their references', async () => {
    const { source, reference } = searchExamples.beamWins;
    const unreadable = ['', 'Это не то, что читает модель.', `${source} `.repeat(50)];
    const pairs = [
      ...unreadable.map((text) => ({ source: text, target: reference })),
      ...Array(20).fill({ source, target: 'Quite different.' }),
      { source, target: reference },
    ];
    const progress = [];
    const report = await scanPairs(translator, pairs, { width: 2 }, ({ read }) => progress.push(read));
    expect(report).toMatchObject({ read: 24, skipped: 3, found: { beamWins: { count: 21 } } });
    expect(report.found.beamWins.listed.map((find) => find.reference === reference)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(progress).toEqual([16, 24]);
  });

  it.skipIf(!realDataFolder)('has examples that are new to the model (needs ATTENTION_LAB_DATA)', () => {
    const seen = new Set(realLines(`tatoeba-${intoEnglish(name)}/train.${name.slice(0, 2)}`));
    expect(Object.values(searchExamples).filter(({ source }) => seen.has(source))).toEqual([]);
  });
});
