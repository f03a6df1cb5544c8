/** Attention's links for many pairs, one short call at a time. They are remembered, so drawing a link costs nothing. */
import { useEffect, useReducer, useState } from 'react';
import { attentionLinks, type AttentionStep } from '../../alignment/attention-links';
import type { Link } from '../../corpus/corpus';
import { inference } from '../../state/inference';
import type { WordedPair } from '../../services/align/corpora';
import { Cancelled } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';

/** Null for a pair that the model refuses, for its length. */
type Reading = Record<AttentionStep, Link[]> | null;

const PAIRS_A_REPORT = 20;
const readings = new Map<string, Reading>();

const keyOf = (model: ModelHandle, { source, target, sourceWords, targetWords }: WordedPair): string =>
  JSON.stringify([model.id, source, target, sourceWords, targetWords]);

async function read(model: ModelHandle, pair: WordedPair): Promise<Reading> {
  try {
    const { writing, reading } = await inference.call((api) => api.attendByWord(model, pair));
    return { writing: attentionLinks(writing), reading: attentionLinks(reading) };
  } catch (error) {
    if ((error as Error).name === 'InputError') return null;
    throw error;
  }
}

export interface CorpusAttention {
  /** One for each pair, undefined until it has been read. */
  links: (Reading | undefined)[];
  error?: string;
  paused: boolean;
  setPaused(paused: boolean): void;
}

export function useCorpusAttention(model: ModelHandle | undefined, pairs: WordedPair[]): CorpusAttention {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [paused, setPaused] = useState(false);
  const [error, setError] = useState<string>();
  useEffect(() => {
    if (!model || paused) return;
    let wanted = true;
    const readAll = async (): Promise<void> => {
      for (const [index, pair] of pairs.filter((each) => !readings.has(keyOf(model, each))).entries()) {
        readings.set(keyOf(model, pair), await read(model, pair));
        if (!wanted) return;
        if (index % PAIRS_A_REPORT === 0) redraw();
      }
      setError(undefined);
      redraw();
    };
    readAll().catch((fault: Error) => {
      setPaused(true);
      if (!(fault instanceof Cancelled)) setError(fault.message);
    });
    return () => void (wanted = false);
  }, [model, pairs, paused]);
  return { links: pairs.map((pair) => model && readings.get(keyOf(model, pair))), error, paused, setPaused };
}
