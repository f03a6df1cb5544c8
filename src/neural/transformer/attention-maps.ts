/** Every head's attention over whole sentences. Free of TensorFlow.js. */
import { range, sum } from '../../base/arrays';
import { SPECIAL_LABELS, START } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';
import type { Example } from '../batch';
import { splitRows, type Network } from '../network';
import type { Transformer } from '../settings';
import type { AttentionMap } from '../translation';
import { headKinds, layersOf, pathOf, type Head, type HeadChoice, type HeadKind, type Shown } from './heads';
import { recorder, type Changes } from './probe';

/** One matrix for each [layer][head], with a row for each query. The decoder's rows are 0 past their own position. */
export type Attention = Record<HeadKind, Float32Array[][][]>;

export function meanOfHeads(heads: Float32Array[][]): Float32Array[] {
  return heads[0].map((row, query) =>
    row.map((_, key) => sum(heads.map((head) => head[query][key])) / heads.length),
  );
}

export function chosenMatrix(layers: Float32Array[][][], { layer, head }: HeadChoice): Float32Array[] {
  return head === undefined ? meanOfHeads(layers[layer]) : layers[layer][head];
}

/** What the decoder reads at each step: START, which is no word, and then what it wrote the step before. */
export function fedTokens(written: Token[]): Token[] {
  return [{ id: START, text: SPECIAL_LABELS[START], word: -1, unknown: false }, ...written.slice(0, -1)];
}

type Sentences = Pick<AttentionMap, 'source' | 'target'>;

export function mapOf({ source, target }: Sentences, attention: Attention, shown: Shown): AttentionMap {
  const own = shown.kind === 'encoder' ? source : fedTokens(target);
  const sides = shown.kind === 'cross' ? { source, target } : { source: own, target: own };
  return { ...sides, weights: chosenMatrix(attention[shown.kind], shown), shown };
}

/** One array is quick to send and to store, where thousands of rows are not. */
export function joinAttention(attention: Attention): Float32Array {
  return Float32Array.from(headKinds.flatMap((kind) => attention[kind].flat(2).flatMap((row) => [...row])));
}

/** `take` gives each row in the order of `joinAttention`. */
function layOut<Row>(
  shape: Transformer,
  { source, target }: Record<keyof Sentences, readonly unknown[]>,
  take: (length: number, head: Head, query: number) => Row,
): Record<HeadKind, Row[][][]> {
  const [cross, encoder, decoder] = headKinds.map((kind) => {
    const [rows, columns] = [kind === 'encoder' ? source : target, kind === 'decoder' ? target : source];
    return range(layersOf(shape, kind)).map((layer) =>
      range(shape.heads).map((head) =>
        rows.map((_, query) => take(columns.length, { kind, layer, head }, query)),
      ),
    );
  });
  return { cross, encoder, decoder };
}

export function splitAttention(joined: Float32Array, shape: Transformer, sentences: Sentences): Attention {
  let end = 0;
  return layOut(shape, sentences, (length) => joined.subarray(end, (end += length)));
}

export function countWeights(shape: Transformer, sentences: Sentences): number {
  return sum(Object.values(layOut(shape, sentences, (length) => length)).flat(3));
}

/** Under teacher forcing, for all the examples in one batch. */
export async function attentionOf(
  network: Network,
  shape: Transformer,
  examples: Example[],
  changes: Changes = {},
): Promise<Attention[]> {
  const { watch, take } = recorder(/weights$/);
  const encoding = await network.encode(
    examples.map(({ source }) => source),
    undefined,
    { ...changes, watch },
  );
  const steps: Record<string, Float32Array>[] = [];
  let encoded: Record<string, Float32Array>;
  try {
    encoded = await take();
    let carries = encoding.starts;
    for (const time of range(Math.max(...examples.map(({ target }) => target.length)))) {
      const inputs = examples.map(({ target }, sentence) => ({
        sentence,
        token: target[time - 1] ?? START,
        carry: carries[sentence],
      }));
      carries = (await encoding.step(inputs)).map(({ carry }) => carry);
      steps.push(await take());
    }
  } finally {
    encoding.dispose();
  }

  const longest = Math.max(...examples.map(({ source }) => source.length));
  // [layer][query][sentence × heads + head]
  const rowsOf = (kind: HeadKind): Float32Array[][][] =>
    range(layersOf(shape, kind)).map((layer) => {
      const name = `${pathOf({ kind, layer })}weights`;
      const queries =
        kind === 'encoder' ? splitRows(encoded[name], longest) : steps.map((step) => step[name]);
      return queries.map((values) => splitRows(values, examples.length * shape.heads));
    });
  const rows = { cross: rowsOf('cross'), encoder: rowsOf('encoder'), decoder: rowsOf('decoder') };
  return examples.map((example, sentence) =>
    layOut(shape, example, (length, { kind, layer, head }, query) => {
      const row = rows[kind][layer][query][sentence * shape.heads + head];
      return Float32Array.from({ length }, (_, key) => row[key] ?? 0);
    }),
  );
}
