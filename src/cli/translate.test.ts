import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openModelFile } from '../neural/model-file';
import { drawSamples, scoreNextWord } from '../neural/sample-report';
import { scorerOf, startOf, Translator } from '../neural/translator';
import { defaultStepLimit } from '../neural/translation';
import { narrow } from '../search/narrow';
import { scorePath } from '../search/paths';
import { tokensTo } from '../search/trace';

import { END, START, UNK } from '../text/special-tokens';
import { startSimdEngine } from './simd-engine';
import { translateCommand } from './translate';

afterEach(() => void vi.restoreAllMocks());

async function translate(model, lines, options) {
  const written = [];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(lines.join('\n'))]));
  vi.spyOn(console, 'log').mockImplementation((text) => written.push(...text.split('\n')));
  await translateCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync(['--model', model, '--threads', '1', ...options.split(' ')], { from: 'user' });
  return written;
}

it.each([
  ['--temperature 1', '--temperature applies only to sampling'],
  ['--top-k 5', '--top-k applies only to sampling'],
  ['--top-p 0.9 --beam 1', '--top-p applies only to sampling'],
  ['--seed 1', '--seed applies only to sampling'],
  ['--sample --beam 5', 'cannot go with --beam 5'],
  ...['-1', '101', 'hot', 'NaN', '0x1', '0,7', '1e999'].map((T) => [
    `--sample --temperature ${T}`,
    'from 0 to 100',
  ]),
  ...['0', '1.01', '90%'].map((p) => [`--sample --top-p ${p}`, 'above 0 and at most 1']),
  ...['--top-k 2.5', '--top-k -1', '--seed 4294967296'].map((bad) => [`--sample ${bad}`, 'whole number']),
])('refuses %s before it opens the model', (options, message) =>
  expect(translate('nowhere', [], options)).rejects.toThrow(message),
);

describe.each([
  ['public/models/zh-en.safetensors', '我对你感到满意。'],
  ['public/models/zh-en-transformer.safetensors', '我对你感到满意。'],
  ['public/models/zh-en-rules.safetensors', '我对你感到满意。'],
  ['src/neural/fixtures/published-v3.safetensors', 'He plays football in the park.'],
])('sampling from %s @full', (model, sentence) => {
  const settings = { temperature: 3, topK: 6, topP: 0.95 };
  const options = '--sample --temperature 3 --top-k 6 --top-p .95 --seed 7';
  const copies = Array(8).fill(sentence);
  const open = async () =>
    Translator.open(await startSimdEngine(1), openModelFile(readFileSync(model), model));

  it('draws each line by its seed and number alone, as the page draws its samples', async () => {
    const lines = await translate(model, copies, options);
    expect(new Set(lines).size).toBeGreaterThan(1);
    expect(await translate(model, copies, `${options} --seed 8`)).not.toEqual(lines);
    const mixed = await translate(
      model,
      ['', sentence.repeat(3), sentence, sentence.slice(0, 2), sentence],
      options,
    );
    expect([mixed[0], mixed[2], mixed[4]]).toEqual(['', lines[2], lines[4]]);

    const translator = await open();
    const source = translator.tokenize('source', sentence);
    const stepLimit = defaultStepLimit(source.length - 1);
    const { trace, ends } = await drawSamples(translator, sentence, {
      ...settings,
      seed: 7,
      draws: 8,
      stepLimit,
    });
    expect(trace.samples.map((id) => ends.find((end) => end.id === id).text)).toEqual(lines);
    for (const { id, score } of ends) {
      const forced = await translator.withEncoding([source], (encoding) =>
        scorePath(scorerOf(encoding), startOf(encoding), tokensTo(trace, id)),
      );
      expect(forced.reduce((total, step) => total + step.logProbability, 0)).toBeCloseTo(score, 3);
      expect(Math.max(...forced.map(({ rank }) => rank))).toBeLessThanOrEqual(settings.topK);
    }
  });

  it('is greedy at temperature 0', async () => {
    expect(await translate(model, [sentence], '--sample --temperature 0 --beam 1')).toEqual(
      await translate(model, [sentence], '--beam 1'),
    );
  });

  it('never offers a special token, and takes a prefix only as far as it can be written', async () => {
    const translator = await open();
    const { logProbabilities, listed } = await scoreNextWord(translator, sentence, []);
    const { topP } = narrow(logProbabilities, { temperature: 100, topK: 0, topP: 1 });
    expect([...topP.slice(0, END)]).toEqual(Array(END).fill(-Infinity));
    const taken = async (prefix) =>
      (await scoreNextWord(translator, sentence, prefix)).steps.map(({ token }) => token);
    for (const bad of [START, UNK, logProbabilities.length])
      expect(await taken([listed[0], bad, listed[0]])).toEqual([listed[0]]);
    expect(await taken([END, listed[0]])).toEqual([END]);
  });
});

it('goes on counting lines past the thousand that it writes at once @full', async () => {
  const some = (first) => [...Array(first).fill(''), ...Array(6).fill('我对你感到满意。')];
  const draw = async (first) =>
    (await translate('public/models/zh-en.safetensors', some(first), '--sample --temperature 2')).slice(
      first,
    );
  const [early, late] = [await draw(0), await draw(1000)];
  expect(late).toHaveLength(6);
  expect(late).not.toEqual(early);
});
