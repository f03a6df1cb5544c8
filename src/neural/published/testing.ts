/** For the checks against `transformers`, in Node and in the browser. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { START, UNK } from '../../text/special-tokens';
import { makeBatch } from '../batch';
import type { Engine } from '../engine';
import { joinRows } from '../network';
import { listParameters } from '../parameters';
import { restoreMatrix } from '../precision';
import type { Transformer } from '../settings';
import { attentionOf } from '../transformer/attention-maps';
import { headKinds } from '../transformer/heads';
import { idsOf, startOf, Translator } from '../translator';
import type { Results } from '../trial';
import type { Checkpoint } from './checkpoint';
import { convertWeights } from './convert';
import { publishedShape, type PublishedModel } from './model';

const ODD = [
  ...[
    ' ',
    '   ',
    '\t',
    '\u00a0',
    '\u3000',
    '\u200b',
    '\u200d',
    '\ufeff',
    '\u0007',
    '\u0085',
    '\u2028',
    '\u00ad',
    '▁',
  ],
  ...[
    'ﬁ',
    'Ａｂ１',
    'e\u0301',
    'é\u0323',
    'Ａ\u0301',
    '\u0301',
    '´',
    '½',
    'm²',
    '™',
    'ß',
    'İ',
    '…',
    '～',
    'ｶﾞ',
    'ª\u0308',
  ],
  ...[
    '“',
    '’',
    '—',
    '«',
    '?!',
    '3.14',
    '14h35',
    '$5',
    'a@b.c',
    'http://x.y/z?q=1',
    '\\',
    '"',
    '<b>',
    '&amp;',
  ],
  ...[
    '北京。',
    '東京タワー',
    '한국어',
    '\u1112\u1161\u11ab',
    'привет',
    'مرحبا',
    'नमस्ते',
    'น้ำ',
    '😀',
    '👩🏽‍💻',
    '🇫🇷',
    '𝒜',
    '𠮷',
  ],
  ...['</s>', '<unk>', '<pad>', '<s>', '<extra_id_0>', '>>fr<<', 'aaaaaaaaaaaaaaaaaaaaaaaaa'],
];

/** Every other line has odd text put into it, at its ends or anywhere inside. */
export function oddLines(sentences: readonly string[], count: number): string[] {
  const random = new Random(1);
  return range(count).map((line) => {
    const characters = [...sentences[line % sentences.length]];
    for (const turn of range(line % 2 === 0 ? 0 : 3)) {
      const at = [0, characters.length, random.integer(characters.length), random.integer(characters.length)][
        random.integer(4)
      ];
      characters.splice(at, 0, ODD[(3 * Math.floor(line / 2) + turn) % ODD.length]);
    }
    return characters.join('');
  });
}

/** The numbers that `published_oracle.py` traces. `ids` has the checkpoint's id of each target token. */
export async function traceLikeOracle(
  translator: Translator,
  ids: number[],
  sentence: string,
  written: number[],
): Promise<Results> {
  const { network } = translator;
  const source = translator.tokenize('source', sentence);
  const own = new Map(ids.flatMap((id, token) => (token === UNK || token === START ? [] : [[id, token]])));
  const example = { source: idsOf(source), target: written.map((id) => own.get(id)!) };
  const rows = await translator.withEncoding([source], async (encoding) => {
    const seen: Float32Array[] = [];
    let input = startOf(encoding);
    for (const token of example.target) {
      const [{ carry, logProbabilities }] = await encoding.step([input]);
      seen.push(Float32Array.from(range(own.size), (id) => logProbabilities[own.get(id)!]));
      input = { ...input, token, carry };
    }
    return seen;
  });
  const [attention] = await attentionOf(network, network.shape as Transformer, [example]);
  return {
    ...Object.fromEntries(
      headKinds.map((kind) => [kind, attention[kind].flat(2).flatMap((row) => [...row])]),
    ),
    logProbabilities: joinRows(rows, own.size),
    gradient: await network.sourceGradient(makeBatch([example])),
  };
}

/** The largest absolute difference in each result. The gradient's is a share of its largest value. */
export function largestGaps(actual: Results, expected: Results): Record<string, number> {
  const largest = (values: number[]): number =>
    values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Object.fromEntries(
    Object.entries(expected).map(([name, values]) => {
      const gap = largest(Array.from(values, (value, at) => value - actual[name][at]));
      return [name, name === 'gradient' ? gap / largest(Array.from(values)) : gap];
    }),
  );
}

/** The faults of an engine: on floats against `transformers`, and on bytes against the floats that they stand for. */
export async function checkPublished(
  engine: Engine,
  checkpoint: Checkpoint,
  sentence: string,
  { target, numbers }: { target: number[]; numbers: Results },
): Promise<string[]> {
  const trace = async (model: PublishedModel): Promise<Results> => {
    const translator = await Translator.open(engine, model);
    return traceLikeOracle(translator, checkpoint.ids.target, sentence, target).finally(() =>
      translator.network.dispose(),
    );
  };
  const bytes = await convertWeights(checkpoint, 'I8');
  const widened = listParameters(publishedShape(bytes.published)).map((parameter) => {
    const { name, rows, columns } = parameter;
    const values = restoreMatrix(name, bytes.tensors, parameter);
    return [name, { dtype: 'F32' as const, shape: [rows, columns] as number[], values }] as const;
  });
  // A sure model's gradient begins as P − 1, which has lost most of its digits.
  const over = (limit: number, gaps: Record<string, number>): string[] =>
    Object.entries(gaps).flatMap(([name, gap]) =>
      gap < (name === 'gradient' ? 1e-2 : limit) ? [] : `${name}: ${gap}`,
    );
  const ofWidened = await trace({ ...bytes, tensors: new Map(widened) });
  return [
    ...over(1e-3, largestGaps(await trace(await convertWeights(checkpoint, 'F32')), numbers)),
    // The SIMD kernel also rounds what it multiplies the bytes by, to 16 bits.
    ...over(1e-2, largestGaps(await trace(bytes), ofWidened)),
  ];
}
