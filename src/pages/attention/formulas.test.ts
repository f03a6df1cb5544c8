import katex from 'katex';
import { beforeAll, expect, it } from 'vitest';
import { startEngine } from '../../neural/engine';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import { UNCHANGED } from '../../neural/inspect/what-if';
import { initialWeights } from '../../neural/parameters';
import { presets } from '../../neural/presets';
import { attentionKinds, normPlaces, positionKinds, wirings } from '../../neural/settings';
import { Translator } from '../../neural/translator';
import { learnTokenizer } from '../../text/tokenizer';
import { workOut } from './formula-panel';

/** What a reader knows from school. Any other command is a symbol. */
const NOTATION = /\\(htmlClass\{\w+\}|sum|exp|sqrt|dots|cdot|notin|le|to(?!p)|[,;{}])/g;
/** A function's name, a command, a letter with whatever tells it from its namesakes, or the sign for joining. */
const SYMBOL = /\\(?:mathrm|tilde)\{\w+\}|\\[a-z]+|[WE]_\w|b_o|[A-Za-z](?:\^\{\(\d+\)\}|'+)?|;/g;
const symbolsIn = (tex) => tex.replace(NOTATION, ' ').match(SYMBOL) ?? [];

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((rest) => values.map((value) => ({ ...rest, [name]: value }))),
    [{}],
  );
const both = [false, true];
const changed = { ...UNCHANGED, masked: [0], temperature: 2, unscaled: true };
let tracesOf;

/** One real trace for each family, and then the same numbers under each architecture. */
beforeAll(async () => {
  const engine = await startEngine('simd');
  const tokenizer = await learnTokenizer(['a b c'], { kind: 'words', vocabularySize: 50 });
  tracesOf = async (preset, choices, head) => {
    const shape = {
      ...presets[preset].architecture,
      sourceVocabulary: tokenizer.size,
      targetVocabulary: tokenizer.size,
    };
    const translator = new Translator(
      engine.createNetwork(shape, initialWeights(shape, 1)),
      tokenizer,
      tokenizer,
    );
    const trace = await traceDecoder(translator, 'a b c', { ...UNCHANGED, prefix: 'b c' }, head);
    translator.network.dispose();
    return combinations({ ...choices, whatIf: [UNCHANGED, changed] }).map(({ whatIf, ...architecture }) => ({
      ...trace,
      whatIf,
      architecture: { ...shape, ...architecture },
    }));
  };
});

function expectDefinedFirst(traces) {
  const [faults, written] = [new Set(), new Set()];
  for (const trace of traces) {
    const stages = workOut({ trace, step: 1, position: 1 });
    const known = new Set();
    for (const { stage, legend, equation, numbers } of stages) {
      const used = symbolsIn(`${equation} ${numbers}`);
      for (const symbol of legend.flatMap(([tex]) => symbolsIn(tex))) {
        if (!used.includes(symbol)) faults.add(`${stage} defines ${symbol} and does not use it`);
        known.add(symbol);
      }
      for (const symbol of used) if (!known.has(symbol)) faults.add(`${stage} uses ${symbol} undefined`);
      for (const tex of [equation, ...legend.map(([symbol]) => symbol)]) written.add(tex);
    }
    expect(stages[0].stage).toBe('tokens');
  }
  expect([...faults]).toEqual([]);
  for (const tex of written) katex.renderToString(tex, { trust: true, strict: false });
}

it('reads the symbols of a formula', () => {
  expect(
    symbolsIn(
      String.raw`\htmlClass{target}{x''} = \sum_j \mathrm{norm}([x^{(0)}; \alpha_{3}]) W_O \,/\sqrt{d} + b_o^\top`,
    ),
  ).toEqual(["x''", 'j', '\\mathrm{norm}', 'x^{(0)}', ';', '\\alpha', 'W_O', 'd', 'b_o', '\\top']);
});

it('defines each symbol of an RNN’s step before a formula uses it', async () => {
  const choices = { attention: attentionKinds, wiring: wirings, inputFeeding: both, bidirectional: both };
  expectDefinedFirst(await tracesOf('quick', { ...choices, decoderLayers: [1, 2] }));
});

it.each(['cross', 'decoder'])(
  'defines each symbol of a Transformer’s %s attention before it is used',
  async (kind) => {
    const choices = {
      norm: normPlaces,
      positions: [...positionKinds, 'relative'],
      heads: [1, 4],
      variant: [
        undefined,
        { activation: 'gelu', gated: true, rms: true, scalesScores: false, scalesEmbeddings: false },
      ],
    };
    expectDefinedFirst(await tracesOf('quick-transformer', choices, { kind, layer: 0, head: 0 }));
  },
);
