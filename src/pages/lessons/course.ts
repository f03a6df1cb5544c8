/** Every lesson's steps, in order. Their words are in the catalogue, under the same names. */
import { messages, type Catalogue } from '../../messages';
import type { Facts, HeadAt } from '../../messages/lesson-facts';
import { TRANSFORMER } from '../../neural/shipped';
import { chineseExamples } from '../../state/examples';
import type { LessonId } from '../../state/links/lessons';
import { facts } from './facts';
import { kitchen, sentences } from './sentences';
import {
  align,
  attention,
  bleu,
  byHand,
  heads,
  home,
  inTransformer,
  marked,
  panel,
  publishedHeads,
  recorded,
  rules,
  sampling,
  search,
  statistical,
  train,
  type Step,
} from './step';

type Texts = typeof messages.lessons.course;
export type StepText = Texts[LessonId]['steps']['question'];

const figure = '&';
const [player, choices, text, scroller] = ['player', 'choices', 'text', 'scroller'].map(
  (name) => `& ${marked(name)}`,
);
const seeds = `${marked('selection')} ${marked('choices')}`;
const kindOfAttention = `.sentence-row ${marked('choices')}`;
const grid = `${panel('heads')} ${marked('scroller')}`;
/** It gives way to the download's progress, and that to the model. */
const offer = `[data-testid="model-offer"], [data-download], ${grid}`;
const caption = (name: string): string => `[data-caption="${name}"]`;
const changed = '[data-outcome="after"]';
const output = '[data-testid="channel-output"]';
const score = '[data-stat="bleu"]';
const { look, sharp, divided, flattened, long, feedback, surprise, wordOrder, trap, brevity } = facts;
const { unknown, pieces, morePieces, news, everyday, skipped, idiom, knownIdiom, garbled, invented } = facts;
const { reordered, varied, transformer, asking, unscaled, farLook, vital, early, shuffled, padded } = facts;
const at = ({ layer, head }: HeadAt): HeadAt => ({ layer, head });
const firstHead = { layer: 1, head: 1 };
const on = ({ sentence }: { sentence: string }): { sentence: string } => ({ sentence });
const [library, car] = [sentences.library, sentences.car].map((sentence) => ({ sentence }));
const book = { ...on(reordered), stage: 'lattice', preset: 'book' } as const;
const channel = { ...on(reordered), stage: 'channel' } as const;
const forcing = { view: 'forcing', ...on(facts.forcing) } as const;
const contrast = { contrast: true, ...on(long), reference: long.reference };
const oneHead = { ...on(asking), ...at(asking), step: asking.step };
const hot = { ...on(varied), 'sampling-temperature': varied.temperature };
const paper = { grammar: 'paper' };
const reference = { r: [kitchen.reference] };
const candidate = `${marked('candidates')} ${marked('row')}`;

const instead = (before: { sentence: string }, after: typeof before): Step =>
  home('attention', [marked('sentence'), '[data-translation]'], on(before), on(after));

/** The last step of each is its `question`. */
export const course: { [Id in LessonId]: Record<keyof Texts[Id]['steps'], Step> } = {
  tour: {
    translate: home('attention', [marked('examples'), '[data-translation]'], on(look), car),
    look: home(
      'attention',
      [figure, caption('attention'), `& [data-column="${look.position - 1}"]`],
      { ...on(look), word: 't0' },
      { word: `t${look.written}` },
    ),
    mask: attention('what-if', [marked('mask'), changed], on(look), { mask: [[look.position]] }),
    beam: home('beam', player, { ...on(look), figure: 'beam', 'beam-frame': 0 }, { 'beam-frame': 5 }),
    question: home('attention', [figure, caption('attention')], { ...on(look), word: `t${look.written}` }),
  },
  words: {
    lookUp: statistical('word-for-word', figure, { ...on(reordered), stage: 'words' }),
    dictionary: statistical(
      'meetings',
      choices,
      {
        ...on(reordered),
        stage: 'dictionary',
        table: 'pair',
        target: reordered.reference,
        cell: reordered.cell,
      },
      { table: 'ibm' },
    ),
    lattice: statistical(
      'lattice',
      [scroller, caption('path')],
      { ...book, best: false },
      { path: '0.0-3.0-4.0-1.0-2.0' },
    ),
    question: statistical('lattice', scroller, { ...book, best: false }),
  },
  channel: {
    language: statistical(
      'word-order',
      choices,
      {
        ...on(reordered),
        stage: 'language',
        order: 1,
        first: reordered.reference,
        second: reordered.shuffled,
      },
      { order: 3 },
    ),
    fluency: statistical('stacks', [marked('lm'), output], channel, { lm: 0 }),
    meaning: statistical('stacks', [marked('tm'), output], channel, { tm: 0 }),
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
    expect: byHand(
      'pairs',
      [`${panel('working')} ${marked('player')}`, panel('count')],
      { step: 0 },
      { step: 1 },
    ),
    maximize: byHand('working', player, { step: 2, cell: 'after.2.1' }, { step: 35 }),
    scale: align(
      'links',
      player,
      { view: 'scale', aligner: 'zh-en', sentence: chineseExamples[0].source, step: 0 },
      { step: 5 },
    ),
    question: byHand('count', figure, { step: 4 }),
  },
  decoder: {
    encoder: attention(
      'step',
      player,
      { ...car, model: 'zh-en-none', step: 1, stage: 'tokens' },
      { step: 3, stage: 'output' },
    ),
    feedback: attention('what-if', [text, changed], on(feedback), { prefix: feedback.prefix }),
    forcing: attention(
      'forcing',
      text,
      { ...forcing, reference: facts.forcing.reference },
      { reference: facts.forcing.fronted },
    ),
    exposure: attention('forcing', marked('runs'), { ...forcing, reference: facts.forcing.fronted }),
    question: attention(
      'forcing',
      [marked('forced'), marked('forced'), `& [data-step="${surprise.step - 1}"]`],
      {
        ...forcing,
        ...on(surprise),
        reference: surprise.reference,
      },
    ),
  },
  search: {
    greedy: search('tree', [marked('width'), caption('search')], { ...on(trap), k: 1 }, { k: 2 }),
    beam: search('tree', player, { preset: 'lecture', frame: 0 }, { frame: 7 }),
    length: search(
      'tree',
      [`${marked('score')} ${marked('choices')}`, caption('search')],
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
  sampling: {
    draw: sampling('sample-tree', [marked('draw'), caption('sample-tree')], on(varied), { seed: 2 }),
    temperature: sampling('next-word', marked('sampling-temperature'), on(varied), hot),
    cut: sampling('next-word', [marked('top-k'), caption('sample-tree')], hot, { 'top-k': varied.topK }),
    agree: sampling('risk', figure, on(varied)),
    question: sampling('next-word', scroller, { ...hot, 'top-k': varied.topK }),
  },
  bleu: {
    precision: bleu(
      'score',
      [candidate, score],
      { ...reference, c: [kitchen.soup] },
      { c: [kitchen.reference] },
    ),
    clipping: bleu('ngrams', choices, { ...reference, c: [kitchen.repeated] }, { order: 2 }),
    brevity: bleu(
      'score',
      [candidate, score],
      { ...reference, c: [kitchen.short] },
      { c: ['the cook burned the rice'] },
    ),
    meaning: bleu(
      'score',
      [marked('references'), score],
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
    contrast: attention('contrast', ['& [data-sibling]', '& [data-sibling] [data-figure]'], contrast),
    attend: attention('step', player, { ...on(sharp), step: sharp.step, stage: 'scores' }, { stage: 'sum' }),
    question: attention('step', scroller, { ...on(divided), step: divided.step, stage: 'softmax' }),
  },
  kinds: {
    scores: attention(
      'formulas',
      [marked('model'), '& [data-stage="scores"]'],
      { ...car, model: 'zh-en-dot', step: 2, stage: 'scores' },
      { model: 'zh-en-additive' },
    ),
    compare: recorded('scores', seeds, { experiment: 'attention' }, { seed: 3 }),
    summary: attention('what-if', [marked('temperature'), changed], on(flattened), { temperature: 10 }),
    anyTask: train('probe', marked('train'), { corpus: 'reversal' }),
    question: attention('formulas', [figure, figure], { ...car, model: 'zh-en-dot', step: 2, stage: 'sum' }),
  },
  'self-attention': {
    project: inTransformer('step', player, { ...oneHead, stage: 'tokens' }, { stage: 'project' }),
    scores: inTransformer('step', player, { ...oneHead, stage: 'scores' }, { stage: 'sum' }),
    scale: inTransformer(
      'what-if',
      ['& .check', changed],
      { ...on(unscaled), ...at(unscaled) },
      { unscaled: true, changed: TRANSFORMER },
    ),
    self: heads('head', kindOfAttention, on(farLook), { kind: 'encoder' }),
    reach: heads(
      'head',
      [scroller, caption('attention')],
      { ...on(farLook), ...at(farLook), kind: 'encoder' },
      { word: `s${farLook.row}` },
    ),
    question: inTransformer('formulas', [figure, figure], { ...oneHead, stage: 'sum' }),
  },
  heads: {
    many: heads('head', grid, { ...on(transformer), ...at(transformer.link) }, firstHead),
    jobs: heads(
      'head',
      grid,
      { ...on(transformer), ...at(transformer.end), kind: 'encoder' },
      at(transformer.next),
    ),
    off: heads(
      'heads',
      [marked('switch-head'), '.heads-outcome'],
      { ...on(vital), ...at(vital) },
      { off: [{ kind: 'cross', layer: vital.layer - 1, head: vital.head - 1 }] },
    ),
    layer: inTransformer('step', player, { ...oneHead, stage: 'residual' }, { stage: 'feedForward' }),
    depth: heads('lens', scroller, on(early)),
    question: heads('heads', kindOfAttention, on(transformer)),
  },
  positions: {
    bag: inTransformer(
      'order',
      ['& [data-repeats]', '[data-positions="off"]'],
      { ...on(shuffled), view: 'order' },
      { shuffle: 2 },
    ),
    turn: heads(
      'head',
      grid,
      { ...on(transformer), ...firstHead, kind: 'encoder' },
      at(transformer.previous),
    ),
    causal: heads('head', kindOfAttention, { ...on(transformer), kind: 'encoder' }, { kind: 'decoder' }),
    cache: inTransformer(
      'step',
      player,
      { ...on(transformer), kind: 'decoder', step: 3, stage: 'softmax' },
      { step: 4 },
    ),
    padding: inTransformer(
      'padding',
      [choices, '[data-case="unmasked"]'],
      { ...on(padded), padding: true, longest: padded.longest },
      { unmasked: true },
    ),
    question: heads('head', scroller, { ...on(transformer), kind: 'decoder' }),
  },
  'real-heads': {
    get: publishedHeads('heads', [offer, offer]),
    links: publishedHeads('head', [grid, caption('head')], {}, firstHead),
    neighbours: publishedHeads('heads', kindOfAttention, {}, { kind: 'encoder' }),
    rest: publishedHeads('heads', kindOfAttention, { kind: 'encoder' }, { kind: 'decoder' }),
    question: publishedHeads('heads', scroller, { kind: 'encoder' }),
  },
  rules: {
    cut: rules('phrase-matrix', [scroller, '[data-testid="verdict"]'], { view: 'cut' }),
    derive: rules('derivation', player, { ...paper, step: 0 }, { step: 7 }),
    tags: rules('tag-rows', figure, { ...paper, step: 5 }, { step: 6 }),
    fusion: rules('tag-editor', [marked('mask-tags'), '[data-testid="edit-effect"]'], {
      ...library,
      view: 'edit',
      grammar: 'zh-en-rules',
    }),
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
    parts: statistical('n-best', [scroller, panel('n-best-score')], channel, { rank: 2 }),
    local: statistical('stacks', [marked('sentence'), output], { ...channel, ...on(garbled) }, on(invented)),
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

/** Steps count from 1. `hasPublished` says whether this browser has the published model. */
export function stepText(
  lesson: LessonId,
  number: number,
  hasPublished = false,
  area: Catalogue['lessons'] = messages.lessons,
): StepText {
  const texts: Record<string, StepText | ((facts: Facts, hasPublished: boolean) => StepText)> =
    area.course[lesson].steps;
  const text = texts[Object.keys(course[lesson])[number - 1]];
  return typeof text === 'function' ? text(facts, hasPublished) : text;
}
