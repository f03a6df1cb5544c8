/** Attention's links for many pairs, one short call at a time. They are remembered, so drawing a link costs nothing. */
import { useMemo } from 'react';
import { attentionLinks, type AttentionStep } from '../../alignment/attention-links';
import type { Link } from '../../corpus/corpus';
import type { WordedPair } from '../../services/align/corpora';
import type { ModelHandle } from '../../services/inference/models';
import { inference } from '../../state/inference';
import { useResult, type Context, type JobView } from '../../state/job';

/** Null for a pair that the model refuses, for its length. */
type Reading = Record<AttentionStep, Link[]> | null;

const PAIRS_A_REPORT = 20;
const readings = new Map<string, Reading>();

const keyOf = (model: ModelHandle, { source, target, sourceWords, targetWords }: WordedPair): string =>
  JSON.stringify([model.id, model.shown, source, target, sourceWords, targetWords]);

async function read(model: ModelHandle, pair: WordedPair): Promise<Reading> {
  try {
    const { writing, reading } = await inference.call((api) => api.attendByWord(model, pair));
    return { writing: attentionLinks(writing), reading: attentionLinks(reading) };
  } catch (error) {
    if ((error as Error).name === 'InputError') return null;
    throw error;
  }
}

async function readAll(
  model: ModelHandle,
  pairs: WordedPair[],
  { report, signal }: Context<number>,
): Promise<Reading[]> {
  const keys = pairs.map((pair) => keyOf(model, pair));
  for (const [index, key] of keys.entries()) {
    if (readings.has(key)) continue;
    signal.throwIfAborted();
    if (index % PAIRS_A_REPORT === 0) report(index / pairs.length);
    readings.set(key, await read(model, pairs[index]));
  }
  return keys.map((key) => readings.get(key)!);
}

/** Its value has a reading for each pair. */
export function useCorpusAttention(
  model: ModelHandle | undefined,
  pairs: WordedPair[],
): JobView<Reading[], number> {
  const wanted = useMemo(() => model && pairs.map((pair) => keyOf(model, pair)).join(), [model, pairs]);
  return useResult(
    // eslint-disable-next-line react-hooks/exhaustive-deps -- other gold links on the same pairs need no new reading
    useMemo(() => model && ((context: Context<number>) => readAll(model, pairs, context)), [wanted]),
  );
}
