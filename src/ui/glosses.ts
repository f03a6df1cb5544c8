/** A short English gloss for each source word, for those who cannot read the source. */
import { useCallback, useMemo } from 'react';
import { generatedNames } from '../corpus/generated/names';
import type { ModelSummary } from '../neural/summary';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import { chineseExamples } from './examples';
import { useResult } from './use-result';

export interface Gloss {
  text: string;
  /** From a learned table, and so perhaps wrong. */
  guess: boolean;
}

/** By word index. */
export type Glosses = (Gloss | undefined)[];

const exampleGlosses = new Map(chineseExamples.flatMap(({ glosses }) => glosses));

export function useGlosses(
  source: Token[] | undefined,
  summary: { record: { corpus: Pick<ModelSummary['record']['corpus'], 'generator'> } } | undefined,
): Glosses {
  const generator = generatedNames.find((name) => name === summary?.record.corpus.generator);
  const { value: lexicon } = useResult(
    useCallback(
      async () => generator && (await import('../corpus/generated/generate')).generatedGlosses(generator),
      [generator],
    ),
  );
  return useMemo(() => {
    const words = wordsOf(source ?? []).map(({ text }) => text);
    // A word can have another sense in another example, so the example that this sentence is comes first.
    const own = new Map(
      chineseExamples.find(({ glosses }) => glosses.every(([word]) => words.includes(word)))?.glosses,
    );
    return words.map((word) => {
      const text = lexicon?.get(word) ?? own.get(word) ?? exampleGlosses.get(word);
      return text ? { text, guess: false } : undefined;
    });
  }, [source, lexicon]);
}
