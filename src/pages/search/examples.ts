/** Model-written sentences on which each main model shows each contrast. The build finds them, in scripts/examples/. */
import type { MainName } from '../../neural/shipped';
import type { ContrastKind } from '../../search/contrasts';
import frenchExamples from './found.fr-en.json' with { type: 'json' };
import chineseExamples from './found.zh-en.json' with { type: 'json' };

export interface SearchExample {
  source: string;
  reference: string;
  width: number;
  /** Of the source's words, unless those are English. */
  glosses: Record<string, string>;
}

export const searchExamples: Record<ContrastKind, SearchExample> = chineseExamples;

const englishExamples: Record<ContrastKind, SearchExample> = {
  beamWins: {
    source: 'We went to the park with Tom yesterday.',
    reference: '我们昨天跟汤姆去公园。',
    width: 2,
    glosses: {},
  },
  lengthMatters: {
    source: 'I lost the key you gave me.',
    reference: '我把你送给我的钥匙弄丢了。',
    width: 2,
    glosses: {},
  },
};

export const searchExamplesOf: Record<MainName, typeof searchExamples> = {
  'zh-en': searchExamples,
  'fr-en': frenchExamples,
  'en-zh': englishExamples,
};
