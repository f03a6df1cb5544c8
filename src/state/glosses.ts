/** A short English gloss for each source word, and each Chinese word written, for those who cannot read them. */
import { useCallback, useMemo } from 'react';
import { generatedNames } from '../corpus/generated/names';
import type { Card } from '../neural/published/model';
import { intoEnglish, type MainName } from '../neural/shipped';
import { isHan } from '../text/script';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import { quickAligners, shippedAligner } from './aligner';
import { chineseExamples, englishExamples, frenchExamples, longExample } from './examples';
import { readsFrench } from './sentence';
import { useResult } from './job';

export interface Gloss {
  text: string;
  /** From a learned table, and so perhaps wrong. */
  guess: boolean;
}

/** By word index. */
export type Glosses = (Gloss | undefined)[];

const glossed = {
  'zh-en': [longExample, ...chineseExamples],
  'fr-en': frenchExamples,
  'en-zh': [...chineseExamples, ...englishExamples],
};

/** A word can have another sense in another example, so the example that this sentence is has the last say. */
function exampleGlosses(language: MainName, words: readonly string[]): Map<string, string> {
  const examples = glossed[language];
  const own = examples.filter(({ glosses }) => glosses.every(([word]) => words.includes(word)));
  return new Map([...examples, ...own].flatMap(({ glosses }) => glosses));
}

/** The built-in aligner's best translations. It is fetched only once some word needs it. */
function useGuesses(language: MainName, words: string[]): Map<string, string | undefined> | undefined {
  const asked = words.join(' ');
  const guess = useCallback(
    () => quickAligners.call((api) => api.glosses(shippedAligner(intoEnglish(language)), asked.split(' '))),
    [language, asked],
  );
  return useResult(asked ? guess : undefined).latest;
}

/** Glosses come from `known`, a generated corpus's lexicon, the examples, and last of all, as guesses, the aligner. */
function useGlossesFrom(
  language: MainName,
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
    const examples = exampleGlosses(language, words);
    return words.map((word) => known?.get(word) ?? lexicon?.get(word) ?? examples.get(word));
  }, [words, known, lexicon, language]);
  const canGuess = (word: string): boolean =>
    language === 'fr-en' ? /^\p{sc=Latin}/u.test(word) : isHan(word);
  const guesses = useGuesses(
    language,
    pending ? [] : words.filter((word, index) => !listed[index] && canGuess(word)),
  );
  return useMemo(
    () =>
      words.map((word, index) => {
        const text = listed[index] ?? guesses?.get(word);
        return text ? { text, guess: !listed[index] } : undefined;
      }),
    [words, listed, guesses],
  );
}

/** Chinese is known by its script, but the caller must say if the words are French. */
export function useWordGlosses(
  words: readonly string[],
  generatorName?: string,
  known?: Map<string, string>,
  isFrench = false,
): Glosses {
  return useGlossesFrom(isFrench ? 'fr-en' : 'zh-en', words, generatorName, known);
}

/** For words that a model wrote, or might have. Only Chinese ones have glosses. */
export const useWrittenGlosses = (words: readonly string[]): Glosses => useGlossesFrom('en-zh', words);

/** For the Chinese words of an output. An output in any other language has none. */
export function useTargetGlosses(target: readonly Token[] | undefined): Glosses {
  return useWrittenGlosses(useMemo(() => wordsOf(target ?? []).map(({ text }) => text), [target]));
}

export function useGlosses(
  source: Token[] | undefined,
  summary: { record?: { corpus: { generator?: string; name?: string } }; published?: Card } | undefined,
): Glosses {
  // A word that was spelt out as a name keeps its capitals, and no table has those.
  const words = useMemo(() => wordsOf(source ?? []).map(({ text }) => text.toLowerCase()), [source]);
  return useWordGlosses(words, summary?.record?.corpus.generator, undefined, summary && readsFrench(summary));
}
