/** Every lesson's steps, in order. Their words are in the catalogue, under the same names. */
import { messages, type Catalogue } from '../../messages';
import type { Facts } from '../../messages/lesson-facts';
import { facts } from './facts';
import { kitchen, sentences, translations } from './sentences';
import {
  align,
  attention,
  bleu,
  byHand,
  home,
  marked,
  panel,
  recorded,
  rules,
  search,
  statistical,
  train,
  type Step,
} from './step';

type Texts = typeof messages.lessons.course;
export type LessonId = keyof Texts;
type StepText = Texts[LessonId]['steps']['question'];

const figure = '&';
const [player, choices, text, scroller] = ['player', 'choices', 'text', 'scroller'].map(
  (name) => `& ${marked(name)}`,
);
const seeds = `${marked('selection')} ${marked('choices')}`;
const [library, coat, car] = (['library', 'coat', 'car'] as const).map((name) => ({
  sentence: sentences[name],
}));
const { look, sharp, divided, flattened, long, feedback, surprise, wordOrder, trap, brevity } = facts;
const { unknown, pieces, morePieces, news, everyday, skipped, idiom, knownIdiom, garbled, invented } = facts;
const on = ({ sentence }: { sentence: string }): { sentence: string } => ({ sentence });
const book = { ...coat, stage: 'lattice', preset: 'book' } as const;
const channel = { ...coat, stage: 'channel' } as const;
const forcing = { view: 'forcing', ...on(facts.forcing) } as const;
const contrast = { contrast: true, ...on(long), reference: long.reference };
const paper = { grammar: 'paper' };
const reference = { r: [kitchen.reference] };
const candidate = `${marked('candidates')} ${marked('row')}`;

const instead = (before: { sentence: string }, after: typeof before): Step =>
  home('attention', marked('sentence'), on(before), on(after));

/** The last step of each is its `question`. */
export const course: { [Id in LessonId]: Record<keyof Texts[Id]['steps'], Step> } = {
  tour: {
    translate: home('attention', marked('examples'), on(look), car),
    look: home('attention', figure, { ...on(look), word: 't0' }, { word: `t${look.written}` }),
    mask: attention('what-if', marked('mask'), on(look), { mask: [[look.position]] }),
    beam: home('beam', player, { ...on(look), figure: 'beam', 'beam-frame': 0 }, { 'beam-frame': 5 }),
    question: home('attention', figure, { ...on(look), word: `t${look.written}` }),
  },
  words: {
    lookUp: statistical('word-for-word', figure, { ...coat, stage: 'words' }),
    dictionary: statistical(
      'meetings',
      choices,
      { ...coat, stage: 'dictionary', table: 'pair', target: translations.coat },
      { table: 'ibm' },
    ),
    lattice: statistical('lattice', scroller, { ...book, best: false }, { path: '0.0-3.0-4.0-1.0-2.0' }),
    question: statistical('lattice', scroller, { ...book, best: false }),
  },
  channel: {
    language: statistical(
      'word-order',
      choices,
      { ...coat, stage: 'language', order: 1, first: translations.coat, second: translations.coatShuffled },
      { order: 3 },
    ),
    fluency: statistical('stacks', marked('lm'), channel, { lm: 0 }),
    meaning: statistical('stacks', marked('tm'), channel, { tm: 0 }),
    stacks: statistical('stacks', player, { ...channel, frame: 0 }, { frame: 5 }),
    question: statistical('path-score', scroller, book),
  },
  alignment: {
    links: align(
      'one-way',
      `${marked('preset')} ${marked('choices')}`,
      { view: 'kinds', preset: 'one-to-one' },
      { preset: 'many-to-one' },
    ),
    expect: byHand('pairs', `${panel('working')} ${marked('player')}`, { step: 0 }, { step: 1 }),
    maximize: byHand('working', player, { step: 2, cell: 'after.2.1' }, { step: 35 }),
    scale: align(
      'links',
      player,
      { view: 'scale', ibm: 'ibm1', iterations: 5, pair: 2, step: 0 },
      { step: 5 },
    ),
    question: byHand('count', figure, { step: 4 }),
  },
  decoder: {
    encoder: attention(
      'step',
      player,
      { ...car, model: 'zh-en-none', step: 1, stage: 'states' },
      { step: 3, stage: 'output' },
    ),
    feedback: attention('what-if', text, on(feedback), { prefix: feedback.prefix }),
    forcing: attention(
      'forcing',
      text,
      { ...forcing, reference: facts.forcing.reference },
      { reference: facts.forcing.fronted },
    ),
    exposure: attention('forcing', marked('runs'), { ...forcing, reference: facts.forcing.fronted }),
    question: attention('forcing', marked('forced'), {
      ...forcing,
      ...on(surprise),
      reference: surprise.reference,
    }),
  },
  search: {
    greedy: search('tree', marked('width'), { ...on(trap), k: 1 }, { k: 2 }),
    beam: search('tree', player, { preset: 'lecture', frame: 0 }, { frame: 7 }),
    length: search(
      'tree',
      `${marked('score')} ${marked('choices')}`,
      { ...on(brevity), k: brevity.width },
      { score: 'raw' },
    ),
    errors: search(
      'reference',
      marked('reference'),
      { ...on(trap), k: 1, for: trap.sentence, reference: trap.reference },
      { reference: trap.reworded },
    ),
    question: search('tree', figure, { preset: 'lecture', frame: 7 }),
  },
  bleu: {
    precision: bleu('score', candidate, { ...reference, c: [kitchen.soup] }, { c: [kitchen.reference] }),
    clipping: bleu('ngrams', choices, { ...reference, c: [kitchen.repeated] }, { order: 2 }),
    brevity: bleu(
      'score',
      candidate,
      { ...reference, c: [kitchen.short] },
      { c: ['the cook burned the rice'] },
    ),
    meaning: bleu(
      'score',
      marked('references'),
      { ...reference, c: [kitchen.paraphrase, kitchen.opposite] },
      { r: [kitchen.reference, kitchen.secondReference] },
    ),
    question: bleu('score', marked('figures'), {
      c: [kitchen.exercise],
      r: [kitchen.exerciseReference],
      weights: '1/4,1/4,1/4,1/4',
    }),
  },
  bottleneck: {
    vector: attention('step', player, { model: 'zh-en-none', ...on(long), step: 1 }, { step: 9 }),
    length: recorded('length', figure, { experiment: 'bottleneck', corpus: 'reversal' }),
    contrast: attention('contrast', figure, contrast),
    attend: attention('step', player, { ...on(sharp), step: sharp.step, stage: 'scores' }, { stage: 'sum' }),
    question: attention('step', scroller, { ...on(divided), step: divided.step, stage: 'softmax' }),
  },
  kinds: {
    scores: attention(
      'formulas',
      marked('model'),
      { ...car, model: 'zh-en-dot', step: 2, stage: 'scores' },
      { model: 'zh-en-additive' },
    ),
    compare: recorded('scores', seeds, { experiment: 'attention' }, { seed: 3 }),
    summary: attention('what-if', marked('temperature'), on(flattened), { temperature: 10 }),
    anyTask: train('probe', marked('train'), { corpus: 'reversal' }),
    question: attention('formulas', figure, { ...car, model: 'zh-en-dot', step: 2, stage: 'sum' }),
  },
  rules: {
    cut: rules('phrase-matrix', scroller, { view: 'cut' }),
    derive: rules('derivation', player, { ...paper, step: 0 }, { step: 7 }),
    tags: rules('tag-rows', figure, { ...paper, step: 5 }, { step: 6 }),
    fusion: rules('tag-editor', marked('mask-tags'), { ...library, view: 'edit', grammar: 'zh-en-rules' }),
    evidence: recorded('scores', seeds, { experiment: 'rules' }, { seed: 2 }),
    question: rules('tag-rows', figure, { ...paper, step: 6 }),
  },
  failures: {
    unknown: instead(unknown, unknown.known),
    subwords: instead(pieces, morePieces),
    domain: instead(news, everyday),
    long: instead(skipped, { sentence: skipped.shorter }),
    data: recorded('scores', seeds, { experiment: 'data' }, { seed: 2 }),
    idiom: instead(idiom, knownIdiom),
    question: home('attention', figure, on(news)),
  },
  closing: {
    parts: statistical('n-best', scroller, channel, { rank: 2 }),
    local: statistical('stacks', marked('sentence'), { ...channel, ...on(garbled) }, on(invented)),
    whole: instead(garbled, invented),
    opaque: attention(
      'step',
      player,
      { ...on(invented), step: invented.step, stage: 'softmax' },
      { stage: 'output' },
    ),
    question: search('reference', figure, {
      ...on(wordOrder),
      score: 'raw',
      for: wordOrder.sentence,
      reference: wordOrder.reference,
    }),
  },
};

export const lessonIds = Object.keys(course) as LessonId[];

export const stepsOf = (lesson: LessonId): Step[] => Object.values(course[lesson]);

/** A minute for each step, and in a lesson two more for working out its question. */
export const minutesOf = (lesson: LessonId): number => stepsOf(lesson).length + (lesson === 'tour' ? 0 : 2);

/** Steps count from 1. */
export function stepText(
  lesson: LessonId,
  number: number,
  area: Catalogue['lessons'] = messages.lessons,
): StepText {
  const texts: Record<string, StepText | ((facts: Facts) => StepText)> = area.course[lesson].steps;
  const text = texts[Object.keys(course[lesson])[number - 1]];
  return typeof text === 'function' ? text(facts) : text;
}
