/** The lecture that comes with the app. Its titles and notes are in the catalogue. */
import { messages } from '../../messages';
import { chineseExamples } from '../../state/examples';
import type { Page } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { attentionLink } from '../../state/links/attention';
import { bleuLink } from '../../state/links/bleu';
import { compareLink } from '../../state/links/compare';
import { dataLink } from '../../state/links/data';
import { rulesLink } from '../../state/links/rules';
import { searchLink } from '../../state/links/search';
import { statisticalLink } from '../../state/links/statistical';
import { translateLink } from '../../state/links/translate';
import type { Schema, Values } from '../../state/links/schema';
import { facts } from '../lessons/facts';
import type { Lecture, View } from './lecture-file';

type Name = keyof typeof messages.lecture.builtIn.views;

type Plan = Pick<View, 'minutes' | 'address' | 'clicks'>;

function view<S extends Schema>(
  minutes: number,
  page: Page<S>,
  values: NoInfer<Partial<Values<S>>>,
  clicks?: number,
): Plan {
  return { minutes, address: page.address(values), clicks };
}

const OPENING = chineseExamples[0].source;

const views: Record<Name, Plan> = {
  opening: view(2, translateLink, { solo: 'links' }),
  wordForWord: view(3, statisticalLink, { stage: 'words', solo: 'word-for-word' }),
  language: view(3, statisticalLink, { stage: 'language', solo: 'word-order' }),
  channel: view(3, statisticalLink, { stage: 'channel', solo: 'n-best' }),
  stacks: view(
    3,
    statisticalLink,
    { stage: 'channel', sentence: '衬衫非常漂亮。', stack: 3, frame: 0, solo: 'stacks' },
    6,
  ),
  oneWay: view(2, alignLink, { view: 'kinds', solo: 'one-way' }),
  em: view(5, alignLink, { view: 'hand', step: 2, solo: 'working,after' }, 6),
  scale: view(2, alignLink, { view: 'scale', sentence: OPENING, step: 0, solo: 'links' }),
  phrases: view(3, rulesLink, { view: 'cut', solo: 'phrase-matrix' }),
  derivation: view(4, rulesLink, { grammar: 'paper', step: 0, solo: 'derivation' }),
  subwords: view(2, dataLink, { side: 'target', merge: 0, solo: 'merges' }, 6),
  bottleneck: view(4, attentionLink, { model: 'zh-en-none', step: 1, solo: 'step' }, 6),
  forcing: view(3, attentionLink, { view: 'forcing', ...facts.straying, solo: 'forcing' }),
  beam: view(4, searchLink, { preset: 'lecture', frame: 0, solo: 'tree' }),
  realBeam: view(2, searchLink, { 'greedy-path': true, solo: 'tree' }),
  clipping: view(3, bleuLink, { example: 'clipping', solo: 'ngrams' }),
  brevity: view(2, bleuLink, { example: 'brevity', solo: 'score' }),
  length: view(3, compareLink, { experiment: 'bottleneck', show: 'recorded', solo: 'length' }),
  step: view(5, attentionLink, { step: 3, stage: 'states', solo: 'step' }, 5),
  heatmap: view(2, translateLink, { solo: 'attention' }),
  french: view(1, translateLink, { model: 'fr-en', solo: 'attention' }),
  dot: view(1, translateLink, { model: 'zh-en-dot', solo: 'attention' }),
  kinds: view(2, compareLink, { experiment: 'attention', show: 'recorded', solo: 'scores' }),
  against: view(2, alignLink, { view: 'attention', sentence: OPENING, solo: 'against' }),
  tags: view(3, rulesLink, { grammar: 'paper', solo: 'restored-tree' }),
  rules: view(3, compareLink, { experiment: 'rules', show: 'recorded', solo: 'scores' }),
  failure: view(3, translateLink, { sentence: facts.idiom.sentence, solo: 'attention' }),
};

export function builtInLecture(): Lecture {
  const text = messages.lecture.builtIn;
  return {
    title: text.title,
    views: Object.entries(views).map(([name, plan]) => {
      const [title, note] = text.views[name as Name];
      return { title, ...plan, note };
    }),
  };
}
