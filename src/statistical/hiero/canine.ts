/** The paper's worked example: its rules, in no useful order, and a language model that knows its translation. */
import { countNgrams } from '../language-model/ngram-counts';
import { Language, readParallelText } from '../parallel-text';
import { CANINE } from './examples';
import { flipGap } from './extract';
import { START_WEIGHTS } from './features';
import { packGrammar } from './grammar';
import { Hiero, type HieroData } from './hiero';

/** A digit is a gap. */
const RULES = [
  ['人类', 'humans'],
  ['0 的 1', 'the 1 that 0'],
  ['是', 'is'],
  ['少数 物种', 'few species'],
  ['0 之一', 'one of 0'],
  ['感情', 'feelings'],
  ['与 0 有 1', 'have 1 with 0'],
  ['犬类', 'canine'],
];

export async function canineSystem(): Promise<Hiero> {
  const { target, pairs } = await readParallelText([{ source: CANINE.target, target: CANINE.target }]);
  // The paper's words stand between spaces. jieba would cut 犬类 in two.
  const source = new Language({ ...target.data, script: 'han', words: CANINE.source.split(' ') }, (run) => [
    run,
  ]);
  const [sources, targets] = [source, target].map((language, side) =>
    RULES.map((rule) =>
      rule[side].split(' ').map((word) => (/\d/.test(word) ? flipGap(Number(word)) : language.idOf(word))),
    ),
  );
  const data: HieroData = {
    source: source.data,
    target: target.data,
    grammar: packGrammar(
      sources.map((side, index) => ({ source: side, target: targets[index], costs: [0, 0, 0, 0], count: 1 })),
    ),
    endings: [],
    ngrams: countNgrams([pairs[0].target], target.data.words.length, 3),
    order: 3,
    beam: 100,
    weights: [...START_WEIGHTS],
    training: { pairs: 1, extracted: RULES.length, tuning: [] },
  };
  return new Hiero(data, source, target);
}
