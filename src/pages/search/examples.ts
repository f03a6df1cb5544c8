/** Model-written sentences on which the shipped model shows each contrast. A test holds them to it. */
import type { ContrastKind } from '../../search/contrasts';

export interface SearchExample {
  source: string;
  reference: string;
  width: number;
  glosses: Record<string, string>;
}

export const searchExamples: Record<ContrastKind, SearchExample> = {
  beamWins: { source: '我', reference: 'I', width: 2, glosses: {} },
  lengthMatters: { source: '你', reference: 'You', width: 2, glosses: {} },
};
