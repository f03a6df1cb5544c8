/** A short English gloss for each source word, for those who cannot read the source. */
import { useCallback, useMemo } from 'react';
import { generatedNames } from '../corpus/generated/names';
import type { ModelSummary } from '../neural/summary';
import { isHan } from '../text/script';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import { quickAligners, shippedAligner } from './aligner';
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

/** The built-in aligner's best translations. It is fetched only once some word needs it. */
function useGuesses(words: string[]): Map<string, string | undefined> | undefined {
  const asked = words.join(' ');
  const guess = useCallback(
    () => quickAligners.call((api) => api.glosses(shippedAligner(), asked.split(' '))),
    [asked],
  );
  return useResult(asked ? guess : undefined).latest;
}

/** Glosses come from `known`, a generated corpus's lexicon, the examples, and last of all, as guesses, the aligner. */
export function useWordGlosses(
  words: readonly string[],
  generatorName?: string,
  known?: Map<string, string>,
): Glosses {
  const generator = generatedNames.find((name) => name === generatorName);
  const { value: lexicon, pending } = useResult(
    useCallback(
      async () => generator && (await import('../corpus/generated/generate')).generatedGlosses(generator),
      [generator],
    ),
  );
  const listed = useMemo(() => {
    // A word can have another sense in another example, so the example that this sentence is comes first.
    const own = new Map(
      chineseExamples.find(({ glosses }) => glosses.every(([word]) => words.includes(word)))?.glosses,
    );
    return words.map(
      (word) => known?.get(word) ?? lexicon?.get(word) ?? own.get(word) ?? exampleGlosses.get(word),
    );
  }, [words, known, lexicon]);
  const guesses = useGuesses(pending ? [] : words.filter((word, index) => !listed[index] && isHan(word)));
  return useMemo(
    () =>
      words.map((word, index) => {
        const text = listed[index] ?? guesses?.get(word);
        return text ? { text, guess: !listed[index] } : undefined;
      }),
    [words, listed, guesses],
  );
}

export function useGlosses(
  source: Token[] | undefined,
  summary: { record: { corpus: Pick<ModelSummary['record']['corpus'], 'generator'> } } | undefined,
): Glosses {
  const words = useMemo(() => wordsOf(source ?? []).map(({ text }) => text), [source]);
  return useWordGlosses(words, summary?.record.corpus.generator);
}
