import { range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { Random } from '../../base/random';
import { english, messages } from '../../messages';
import type { Corpus, Pair } from '../corpus';
import { chineseGrammar } from './chinese-grammar';
import { drawDate } from './dates';
import { derivePair } from './derive';
import { frenchGrammar } from './french-grammar';
import { glossesOf, parseGrammar, type Grammar } from './grammar';
import { defaultProbes, type GeneratedName } from './names';
import { drawReversal } from './reversal';
import { chinese, french, type Spelling } from './spelling';

const devSize = 200;
const testSize = 300;
const maxTrainSize = 100_000;
const longPercent = 12;

/** Draws one pair. A long pair has 21 to 30 tokens on each side, and any other at most 20. */
type Draw = (random: Random, long: boolean) => Required<Pair>;

function grammarDraw(grammar: Grammar, spelling: Spelling): Draw {
  const rules = parseGrammar(grammar);
  return (random, long) => {
    const fits = ({ length }: string[]): boolean => (long ? length > 20 && length <= 30 : length <= 20);
    for (;;) {
      const pair = derivePair(rules, long ? 'LongSentence' : 'Sentence', spelling, random);
      if (fits(pair.gold.sourceWords) && fits(pair.gold.targetWords)) return pair;
    }
  };
}

const draws: Record<GeneratedName, Draw> = {
  'zh-en': grammarDraw(chineseGrammar, chinese),
  'fr-en': grammarDraw(frenchGrammar, french),
  dates: drawDate,
  reversal: drawReversal,
};

/** Spreads the long pairs evenly, so that they are at most their share of any first n pairs. */
function isLong(index: number): boolean {
  return ((index + 1) * longPercent) % 100 < longPercent;
}

/** No source occurs twice. Test and dev are drawn first, so they do not depend on `trainSize`. */
export function generateCorpus(
  name: GeneratedName,
  { trainSize = 8000, seed = 1 }: { trainSize?: number; seed?: number } = {},
): Corpus {
  if (!Number.isInteger(trainSize) || trainSize < 1 || trainSize > maxTrainSize) {
    throw new InputError(messages.generated.badTrainSize(maxTrainSize));
  }
  const random = new Random(seed);
  const seen = new Set([defaultProbes[name].source]);

  function drawUnseen(index: number): Pair {
    let pair;
    do pair = draws[name](random, isLong(index));
    while (seen.has(pair.source));
    seen.add(pair.source);
    return pair;
  }

  const [test, dev, train] = [testSize, devSize, trainSize].map((size) => range(size).map(drawUnseen));
  return { name: english.generated.names[name], generated: true, train, dev, test };
}

/** A short English gloss for each lower-cased source word. Dates and letters need none. */
export function generatedGlosses(name: GeneratedName): Map<string, string> {
  if (name === 'zh-en') return glossesOf(chineseGrammar);
  return name === 'fr-en' ? glossesOf(frenchGrammar) : new Map();
}
