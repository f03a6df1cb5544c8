/** Model-written example sentences. The catalogue has each one's teaching point. */
import type { messages } from '../messages';

export interface Example {
  point: keyof typeof messages.ui.examples.points;
  source: string;
  reference: string;
  /** The sentence as the model's tokeniser cuts it into words, each with its English gloss. */
  glosses: [word: string, gloss: string][];
}

/** `glossed` is `word=gloss` items between bars, and the final punctuation mark. */
function example(point: Example['point'], glossed: string, reference: string): Example {
  const items = glossed.split(' | ').map((item) => item.split('='));
  return {
    point,
    source: items.map(([word]) => word).join(''),
    reference,
    glosses: items.filter((item) => item.length === 2) as Example['glosses'],
  };
}

export const chineseExamples: Example[] = [
  example(
    'preposition',
    '我=I | 对=towards | 你=you | 感到=feel | 满意=satisfied | 。',
    'I am satisfied with you.',
  ),
];
