/** The lecture that comes with the app. Its titles and notes are in the catalogue. */
import { messages } from '../../messages';
import type { Lecture } from './lecture-file';

export const BUILT_IN = 'built-in';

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

const views: Record<Name, Plan> = {
  opening: view(3, '/', { solo: 'links' }),
  oneWay: view(3, '/align', { view: 'kinds', solo: 'one-way' }),
  em: view(5, '/align', { view: 'hand', step: '2', solo: 'working,after' }, 6),
  scale: view(3, '/align', { view: 'scale', step: '0', solo: 'links' }),
  story: view(3, '/align', { view: 'story', step: '0', solo: 'story' }),
  subwords: view(2, '/data', { side: 'target', merge: '0', solo: 'merges' }, 6),
  bottleneck: view(4, '/attention', { step: '1', solo: 'step' }, 6),
  forcing: view(3, '/attention', { view: 'forcing', solo: 'forcing' }),
  beam: view(4, '/search', { preset: 'lecture', frame: '0', solo: 'tree' }),
  realBeam: view(2, '/search', { solo: 'tree' }),
  clipping: view(3, '/bleu', { example: 'clipping', solo: 'ngrams' }),
  brevity: view(2, '/bleu', { example: 'brevity', solo: 'score' }),
  length: view(3, '/compare', { experiment: 'bottleneck', solo: 'length' }),
  step: view(5, '/attention', { step: '3', stage: 'states', solo: 'step' }, 5),
  heatmap: view(3, '/', { solo: 'attention' }),
  gradient: view(2, '/attention', { view: 'gradient', solo: 'gradient' }),
  kinds: view(3, '/compare', { experiment: 'attention', solo: 'scores' }),
  against: view(3, '/align', { view: 'attention', solo: 'against' }),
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
