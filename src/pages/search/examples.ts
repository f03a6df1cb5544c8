/** Model-written sentences on which each main model shows each contrast. A test holds them to it. */
import type { MainName } from '../../neural/shipped';
import type { ContrastKind } from '../../search/contrasts';

export interface SearchExample {
  source: string;
  reference: string;
  width: number;
  glosses: Record<string, string>;
}

export const searchExamples: Record<ContrastKind, SearchExample> = {
  beamWins: {
    source: '她会在八点以前回来。',
    reference: "She will be back by eight o'clock.",
    width: 2,
    glosses: { 她: 'she', 会: 'will', 在: 'at', 八点: 'eight o’clock', 以前: 'before', 回来: 'come back' },
  },
  lengthMatters: {
    source: '我们昨天和汤姆一起去了公园。',
    reference: 'We went to the park with Tom yesterday.',
    width: 2,
    glosses: {
      我们: 'we',
      昨天: 'yesterday',
      和: 'with',
      汤姆: 'Tom',
      一起: 'together',
      去: 'go',
      了: '(done)',
      公园: 'park',
    },
  },
};

const frenchExamples: Record<ContrastKind, SearchExample> = {
  beamWins: {
    source: 'Ma sœur a mal à la tête.',
    reference: 'My sister has a headache.',
    width: 2,
    glosses: { ma: 'my', sœur: 'sister', a: 'has', mal: 'pain', à: 'at', la: 'the', tête: 'head' },
  },
  lengthMatters: {
    source: "Mon frère s'est marié l'année dernière.",
    reference: 'My brother got married last year.',
    width: 2,
    glosses: {
      mon: 'my',
      frère: 'brother',
      "s'": 'himself',
      est: 'is',
      marié: 'married',
      "l'": 'the',
      année: 'year',
      dernière: 'last',
    },
  },
};

export const searchExamplesOf: Record<MainName, typeof searchExamples> = {
  'zh-en': searchExamples,
  'fr-en': frenchExamples,
};
