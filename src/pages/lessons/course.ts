/** Every lesson's steps, in order. Their words are in the catalogue, under the same names. */
import { messages } from '../../messages';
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
const [library, coat, car, driving] = (['library', 'coat', 'car', 'driving'] as const).map((name) => ({
  sentence: sentences[name],
}));
const book = { ...coat, stage: 'lattice', preset: 'book' } as const;
const channel = { ...coat, stage: 'channel' } as const;
const forcing = { view: 'forcing' } as const;
const contrast = { contrast: true, sentence: sentences.twoClauses, reference: translations.twoClauses };
const paper = { grammar: 'paper' };
const reference = { r: [kitchen.reference] };
const candidate = `${marked('candidates')} ${marked('row')}`;

const instead = (before: string, after: string): Step =>
  home('attention', marked('sentence'), { sentence: before }, { sentence: after });

/** The last step of each is its `question`. */
export const course: { [Id in LessonId]: Record<keyof Texts[Id]['steps'], Step> } = {
  tour: {
    translate: home('attention', marked('examples'), library, car),
    look: home('attention', figure, { ...library, word: 't0' }, { word: 't7' }),
    mask: attention('what-if', marked('mask'), library, { mask: [[4]] }),
    beam: home('beam', player, { ...library, figure: 'beam', 'beam-frame': 0 }, { 'beam-frame': 5 }),
    question: home('attention', figure, { ...library, word: 't4' }),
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
    feedback: attention('what-if', text, car, { prefix: 'She' }),
    forcing: attention(
      'forcing',
      text,
      { ...car, ...forcing, reference: translations.car },
      { reference: translations.carFronted },
    ),
    exposure: attention('forcing', marked('runs'), {
      ...car,
      ...forcing,
      reference: translations.carFronted,
    }),
    question: attention('forcing', marked('forced'), {
      ...library,
      ...forcing,
      reference: translations.library,
    }),
  },
  search: {
    greedy: search('tree', marked('width'), { ...driving, k: 1 }, { k: 2 }),
    beam: search('tree', player, { preset: 'lecture', frame: 0 }, { frame: 7 }),
    length: search('tree', `${marked('score')} ${marked('choices')}`, { ...driving, k: 5 }, { score: 'raw' }),
    errors: search(
      'reference',
      marked('reference'),
      { ...driving, k: 1, for: sentences.driving, reference: translations.driving },
      { reference: translations.drivingReworded },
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
    vector: attention(
      'step',
      player,
      { model: 'zh-en-none', sentence: sentences.twoClauses, step: 1 },
      { step: 9 },
    ),
    length: recorded('length', figure, { experiment: 'bottleneck', corpus: 'reversal' }),
    contrast: attention('contrast', figure, contrast),
    attend: attention('step', player, { ...library, step: 8, stage: 'scores' }, { stage: 'sum' }),
    question: attention('step', scroller, { ...library, step: 4, stage: 'softmax' }),
  },
  kinds: {
    scores: attention(
      'formulas',
      marked('model'),
      { ...car, model: 'zh-en-dot', step: 2, stage: 'scores' },
      { model: 'zh-en-additive' },
    ),
    compare: recorded('scores', seeds, { experiment: 'attention' }, { seed: 3 }),
    summary: attention('what-if', marked('temperature'), library, { temperature: 10 }),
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
    unknown: instead(sentences.camel, sentences.tiger),
    subwords: instead(sentences.panda, sentences.penguin),
    domain: instead(sentences.rates, sentences.bank),
    long: instead(sentences.threeClauses, sentences.twoClauses),
    data: recorded('scores', seeds, { experiment: 'data' }, { seed: 2 }),
    idiom: instead(sentences.flattery, sentences.cake),
    question: home('attention', figure, { sentence: sentences.rates }),
  },
  closing: {
    parts: statistical('n-best', scroller, channel, { rank: 2 }),
    local: statistical(
      'stacks',
      marked('sentence'),
      { ...channel, sentence: sentences.bicycle },
      { sentence: sentences.rhinoceros },
    ),
    whole: instead(sentences.bicycle, sentences.rhinoceros),
    opaque: attention(
      'step',
      player,
      { sentence: sentences.rhinoceros, step: 4, stage: 'softmax' },
      { stage: 'output' },
    ),
    question: search('reference', figure, {
      ...car,
      score: 'raw',
      for: sentences.car,
      reference: translations.carInSourceOrder,
    }),
  },
};

export const lessonIds = Object.keys(course) as LessonId[];

export const stepsOf = (lesson: LessonId): Step[] => Object.values(course[lesson]);

/** A minute for each step, and in a lesson two more for working out its question. */
export const minutesOf = (lesson: LessonId): number => stepsOf(lesson).length + (lesson === 'tour' ? 0 : 2);

/** Steps count from 1. */
export function stepText(lesson: LessonId, number: number): StepText {
  const texts: Record<string, StepText> = messages.lessons.course[lesson].steps;
  return texts[Object.keys(course[lesson])[number - 1]];
}
