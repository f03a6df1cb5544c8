/** What a page needs to list the generated corpora without loading their grammars. */
export const generatedNames = ['zh-en', 'fr-en', 'dates', 'reversal'] as const;

export type GeneratedName = (typeof generatedNames)[number];

/** A pair to watch during training. It shows reordering, and no part of its corpus contains it. */
export const defaultProbes: Record<GeneratedName, { source: string; target: string }> = {
  'zh-en': {
    source: '我昨天买的衬衫非常漂亮。',
    target: 'The shirt that I bought yesterday is very pretty.',
  },
  'fr-en': {
    source: 'Ma sœur a acheté une voiture rouge hier.',
    target: 'My sister bought a red car yesterday.',
  },
  dates: { source: '4 May 1987', target: '1987-05-04' },
  reversal: { source: 'k e y b o a r d', target: 'd r a o b y e k' },
};
