import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { roomRows } from '../corpus/room/room';
import { judgeReference } from '../search/verdict';
import { diagnose } from './diagnose';
import { startEngine } from './engine';
import { traceDecoder } from './inspect/trace-decoder';
import { UNCHANGED } from './inspect/what-if';
import { openModelFile } from './model-file';
import { reportSearch, scoreReference } from './search-report';
import { Translator } from './translator';

const open = async (path) =>
  Translator.open(await startEngine('simd'), openModelFile(readFileSync(path), path));
const PUBLISHED = 'src/neural/fixtures/published-v3.safetensors';

it.each([
  ['public/models/zh-en.safetensors', 'zh', 'en'],
  ['public/models/zh-en-transformer.safetensors', 'zh', 'en'],
  [PUBLISHED, 'en', 'fr'],
])(
  'says in a batch what Search and Attention say of each sentence alone: %s @full',
  async (path, from, into) => {
    const translator = await open(path);
    const rows = roomRows().slice(190, 214);
    const sources = rows.map((row) => row[from]);
    const references = rows.map((row) => [row[into]]);
    const diagnoses = await diagnose(translator, sources, references, 3);
    for (const [at, { output, cause, choices }] of diagnoses.entries()) {
      const { beam, settings, texts, greedyText } = await reportSearch(translator, sources[at], { width: 3 });
      const [reference] = references[at];
      const { steps } = await scoreReference(translator, sources[at], reference);
      expect(output).toBe(texts.get(beam.winner));
      expect(cause).toBe(judgeReference(beam, steps, settings, { output, reference }).kind);
      if (choices.length === 0) expect(greedyText).toBe(output);
      else
        expect((await traceDecoder(translator, sources[at], { ...UNCHANGED, chosen: choices })).text).toBe(
          output,
        );
    }
    expect(diagnoses.some(({ choices }) => choices.length > 0)).toBe(true);
  },
);

it('calls it a search error when a wider beam’s likelier output is the reference @full', async () => {
  const translator = await open('public/models/zh-en.safetensors');
  const sources = roomRows()
    .slice(200, 230)
    .map(({ zh }) => zh);
  const [greedy, wide] = [
    await translator.translateAll(sources),
    await translator.translateAll(sources, { width: 4 }),
  ];
  const causes = async (references, width) =>
    (
      await diagnose(
        translator,
        sources,
        references.map((line) => [line]),
        width,
      )
    ).map(({ cause }) => cause);
  expect(await causes(wide, 1)).toContain('searchError');
  expect(await causes(greedy, 4)).toContain('modelError');
});

it('takes the closest reference, minds only the wording, and weighs nothing that is blank or too long', async () => {
  const translator = await open(PUBLISHED);
  const source = 'He plays football in the park.';
  const [output] = await translator.translateAll([source]);
  const cases = [
    [source, ['', 'Bonjour.', output], 'found', output],
    [source, [output.replace('.', ' !')], 'sameWords', output.replace('.', ' !')],
    [source, [' '], 'badReference', ' '],
    [source, ['a '.repeat(300)], 'badReference', 'a '.repeat(300)],
    ['', [output], 'badSource', output],
  ];
  const diagnoses = await diagnose(
    translator,
    cases.map(([text]) => text),
    cases.map(([, references]) => references),
    1,
  );
  expect(diagnoses.map(({ cause, reference }) => [cause, reference])).toEqual(
    cases.map((each) => each.slice(2)),
  );
});
