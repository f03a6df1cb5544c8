/** The lectures that come with the app. They share one stock of views, whose titles and notes are in the catalogue. */
import { messages } from '../../messages';
import { chineseExamples } from '../../state/examples';
import { alignLink } from '../../state/links/align';
import { attentionLink } from '../../state/links/attention';
import { bleuLink } from '../../state/links/bleu';
import { compareLink } from '../../state/links/compare';
import { dataLink } from '../../state/links/data';
import { headsLink } from '../../state/links/heads';
import { rulesLink } from '../../state/links/rules';
import { searchLink } from '../../state/links/search';
import { statisticalLink } from '../../state/links/statistical';
import { storyLink } from '../../state/links/story';
import { translateLink } from '../../state/links/translate';
import { facts } from '../lessons/facts';
import type { Lecture } from './lecture-file';

type Name = keyof typeof messages.lectures.views;
type Id = keyof typeof messages.lectures.titles;

const sentence = chineseExamples[0].source;
const words = { system: 'zh-en-words', sentence };
const aligner = { aligner: 'zh-en', sentence };
const transformer = { model: 'zh-en-transformer' };
const sampling = { ...transformer, view: 'sampling' } as const;
const recorded = { show: 'recorded' } as const;
const onTatoeba = { ...recorded, real: 'tatoeba-zh-en' } as const;

const addresses: Record<Name, string> = {
  opening: translateLink.address({ solo: 'links' }),
  subwords: dataLink.address({ side: 'target', merge: 0, solo: 'merges' }),
  bottleneck: attentionLink.address({ model: 'zh-en-none', step: 1, stage: 'tokens', solo: 'step' }),
  forcing: attentionLink.address({ view: 'forcing', ...facts.straying, solo: 'forcing' }),
  clipping: bleuLink.address({ example: 'clipping', solo: 'ngrams' }),
  brevity: bleuLink.address({ example: 'brevity', solo: 'score' }),
  length: compareLink.address({ experiment: 'bottleneck', ...recorded, solo: 'length' }),
  realLength: compareLink.address({ experiment: 'bottleneck', ...onTatoeba, solo: 'length' }),
  step: attentionLink.address({ step: 3, stage: 'states', solo: 'step' }),
  formulas: attentionLink.address({ step: 3, stage: 'scores', solo: 'formulas' }),
  heatmap: translateLink.address({ solo: 'attention' }),
  french: translateLink.address({ model: 'fr-en', solo: 'attention' }),
  dot: translateLink.address({ model: 'zh-en-dot', solo: 'attention' }),
  kinds: compareLink.address({ experiment: 'attention', ...recorded, solo: 'scores' }),
  realKinds: compareLink.address({ experiment: 'attention', ...onTatoeba, solo: 'scores' }),
  against: alignLink.address({ view: 'attention', ...aligner, solo: 'against' }),
  failure: translateLink.address({ sentence: facts.idiom.sentence, solo: 'attention' }),

  heatmapAgain: translateLink.address({ solo: 'attention' }),
  selfAttention: headsLink.address({ ...transformer, kind: 'encoder', layer: 3, head: 2, solo: 'head' }),
  headStep: attentionLink.address({ ...transformer, step: 3, stage: 'tokens', solo: 'step' }),
  headFormulas: attentionLink.address({ ...transformer, step: 3, stage: 'scores', solo: 'formulas' }),
  causal: headsLink.address({ ...transformer, kind: 'decoder', layer: 1, head: 2, solo: 'head' }),
  order: attentionLink.address({ ...transformer, view: 'order', sentence: '玛丽爱汤姆。', solo: 'order' }),
  padding: attentionLink.address({
    ...{ ...transformer, sentence: '天气很好。', padding: true, unmasked: true },
    ...{ longest: 10, solo: 'padding' },
  }),
  heads: headsLink.address({ ...transformer, solo: 'heads' }),
  lens: headsLink.address({ ...transformer, solo: 'lens' }),
  families: compareLink.address({ experiment: 'families', ...onTatoeba, solo: 'scores' }),
  beam: searchLink.address({ preset: 'lecture', frame: 0, solo: 'tree' }),
  realBeam: searchLink.address({ 'greedy-path': true, solo: 'tree' }),
  transformerBeam: searchLink.address({ ...transformer, 'greedy-path': true, solo: 'tree' }),
  nextWord: searchLink.address({
    ...{ ...sampling, 'sampling-temperature': 0.8, 'top-k': 5, 'top-p': 0.8, solo: 'next-word' },
  }),
  samples: searchLink.address({ ...sampling, draws: 5, seed: 5, solo: 'samples' }),
  risk: searchLink.address({ ...sampling, draws: 5, seed: 5, solo: 'risk' }),
  storyEnd: storyLink.address({ solo: 'story' }),

  wordForWord: statisticalLink.address({ ...words, stage: 'words', solo: 'word-for-word' }),
  language: statisticalLink.address({ ...words, stage: 'language', solo: 'word-order' }),
  channel: statisticalLink.address({ ...words, stage: 'channel', solo: 'n-best' }),
  stacks: statisticalLink.address({
    ...{ ...words, stage: 'channel', sentence: '衬衫非常漂亮。', stack: 2, frame: 0, solo: 'stacks' },
  }),
  oneWay: alignLink.address({ view: 'kinds', solo: 'one-way' }),
  em: alignLink.address({ view: 'hand', step: 2, solo: 'working,after' }),
  scale: alignLink.address({ view: 'scale', ...aligner, step: 0, solo: 'links' }),
  joining: alignLink.address({ view: 'kinds', step: 0, solo: 'symmetrization' }),
  phrases: rulesLink.address({ view: 'cut', solo: 'phrase-matrix' }),
  derivation: rulesLink.address({ grammar: 'paper', step: 0, solo: 'derivation' }),
  hiero: rulesLink.address({ system: 'zh-en-hiero', sentence, step: 0, solo: 'derivation' }),
  tags: rulesLink.address({ grammar: 'paper', solo: 'restored-tree' }),
  rules: compareLink.address({ experiment: 'rules', ...recorded, solo: 'scores' }),
};

/** For the views that the clicker leaves before their last step. */
const clicks: Partial<Record<Name, number>> = {
  subwords: 6,
  bottleneck: 7,
  step: 5,
  formulas: 3,
  headStep: 7,
  headFormulas: 2,
  em: 6,
};

/** Each lecture's views in order, with their minutes. Links name a view of `built-in` by its place, so none may move. */
const plans: Record<Id, Partial<Record<Name, number>>> = {
  seq2seq: {
    ...{ opening: 2, subwords: 3, bottleneck: 6, forcing: 4 },
    ...{ clipping: 3, brevity: 3, realLength: 3 },
    ...{ step: 7, formulas: 4, heatmap: 3, french: 2 },
    ...{ dot: 2, realKinds: 2, against: 3, failure: 3 },
  },
  transformers: {
    ...{ heatmapAgain: 2, selfAttention: 3, headStep: 6, headFormulas: 3 },
    ...{ causal: 3, order: 4, padding: 2, heads: 4, lens: 2, families: 2 },
    ...{ beam: 5, transformerBeam: 2, nextWord: 4, samples: 3, risk: 3, storyEnd: 2 },
  },
  statistical: {
    ...{ opening: 2, wordForWord: 3, language: 4, channel: 4, stacks: 4 },
    ...{ oneWay: 3, em: 7, scale: 3, joining: 2 },
    ...{ phrases: 4, derivation: 4, hiero: 3, tags: 2, rules: 2, storyEnd: 3 },
  },
  'built-in': {
    ...{ opening: 2, wordForWord: 3, language: 3, channel: 3, stacks: 3, oneWay: 2, em: 5, scale: 2 },
    ...{ phrases: 3, derivation: 4, subwords: 2, bottleneck: 4, forcing: 3, beam: 4, realBeam: 2 },
    ...{ clipping: 3, brevity: 2, length: 3, step: 5, heatmap: 2, french: 1, dot: 1, kinds: 2, against: 2 },
    ...{ tags: 3, rules: 3, failure: 3 },
  },
};

/** The one that the Lectures page opens on comes first. */
export const builtInIds = Object.keys(plans) as Id[];

export function builtInLecture(wanted: string | undefined): (Lecture & { id: string }) | undefined {
  const id = builtInIds.find((each) => each === wanted);
  if (!id) return undefined;
  const text = messages.lectures;
  const views = (Object.entries(plans[id]) as [Name, number][]).map(([name, minutes]) => {
    const [title, note] = text.views[name];
    return { title, address: addresses[name], minutes, clicks: clicks[name], note };
  });
  return { id, title: text.titles[id], views };
}
