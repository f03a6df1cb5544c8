/** The lecture that comes with the app. Its titles and notes are in the catalogue. */
import { messages } from '../../messages';
import { chineseExamples, type Example } from '../../state/examples';
import type { Lecture } from './lecture-file';

type Name = keyof typeof messages.lecture.builtIn.views;

interface Plan {
  minutes: number;
  path: string;
  parameters: Record<string, string>;
  clicks?: number;
}

const view = (minutes: number, path: string, parameters: Plan['parameters'], clicks?: number): Plan => ({
  minutes,
  path,
  parameters,
  clicks,
});

const OPENING = chineseExamples[0].source;
const exampleOf = (wanted: Example['point']): string =>
  chineseExamples.find(({ point }) => point === wanted)!.source;

const views: Record<Name, Plan> = {
  opening: view(2, '/', { solo: 'links' }),
  wordForWord: view(3, '/statistical', { stage: 'words', solo: 'word-for-word' }),
  language: view(3, '/statistical', { stage: 'language', solo: 'word-order' }),
  channel: view(3, '/statistical', { stage: 'channel', solo: 'n-best' }),
  stacks: view(
    3,
    '/statistical',
    { stage: 'channel', sentence: '衬衫非常漂亮。', stack: '3', frame: '0', solo: 'stacks' },
    6,
  ),
  oneWay: view(2, '/align', { view: 'kinds', solo: 'one-way' }),
  em: view(5, '/align', { view: 'hand', step: '2', solo: 'working,after' }, 6),
  scale: view(2, '/align', { view: 'scale', sentence: OPENING, step: '0', solo: 'links' }),
  phrases: view(3, '/rules', { view: 'cut', solo: 'phrase-matrix' }),
  derivation: view(4, '/rules', { grammar: 'paper', step: '0', solo: 'derivation' }),
  subwords: view(2, '/data', { side: 'target', merge: '0', solo: 'merges' }, 6),
  bottleneck: view(4, '/attention', { model: 'zh-en-none', step: '1', solo: 'step' }, 6),
  forcing: view(3, '/attention', {
    view: 'forcing',
    sentence: '他很忙吧。',
    reference: 'He must be busy.',
    solo: 'forcing',
  }),
  beam: view(4, '/search', { preset: 'lecture', frame: '0', solo: 'tree' }),
  realBeam: view(2, '/search', { 'greedy-path': '1', solo: 'tree' }),
  clipping: view(3, '/bleu', { example: 'clipping', solo: 'ngrams' }),
  brevity: view(2, '/bleu', { example: 'brevity', solo: 'score' }),
  length: view(3, '/compare', { experiment: 'bottleneck', show: 'recorded', solo: 'length' }),
  step: view(5, '/attention', { step: '3', stage: 'states', solo: 'step' }, 5),
  heatmap: view(2, '/', { solo: 'attention' }),
  french: view(1, '/', { model: 'fr-en', solo: 'attention' }),
  dot: view(1, '/', { model: 'zh-en-dot', solo: 'attention' }),
  kinds: view(2, '/compare', { experiment: 'attention', show: 'recorded', solo: 'scores' }),
  against: view(2, '/align', { view: 'attention', sentence: OPENING, solo: 'against' }),
  tags: view(3, '/rules', { grammar: 'paper', solo: 'restored-tree' }),
  rules: view(3, '/compare', { experiment: 'rules', show: 'recorded', solo: 'scores' }),
  failure: view(3, '/', { sentence: exampleOf('idiom'), solo: 'attention' }),
};

export function builtInLecture(): Lecture {
  const text = messages.lecture.builtIn;
  return {
    title: text.title,
    views: Object.entries(views).map(([name, { minutes, path, parameters, clicks }]) => {
      const [title, note] = text.views[name as Name];
      return { title, address: `#${path}?${new URLSearchParams(parameters)}`, minutes, clicks, note };
    }),
  };
}
