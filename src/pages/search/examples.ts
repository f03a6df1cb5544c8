/** Model-written sentences on which the shipped model shows each contrast. A test holds them to it. */
import type { ContrastKind } from '../../search/contrasts';

export interface SearchExample {
  source: string;
  reference: string;
  width: number;
  glosses: Record<string, string>;
}

export const searchExamples: Record<ContrastKind, SearchExample> = {
  beamWins: {
    source: '我们住在学校附近。',
    reference: 'We live near the school.',
    width: 2,
    glosses: { 我们: 'we', 住: 'live', 在: 'at', 学校: 'school', 附近: 'nearby' },
  },
  lengthMatters: {
    source: '我的朋友下周会来看你。',
    reference: 'My friends will come to see you next week.',
    width: 2,
    glosses: {
      我: 'I / my',
      的: '’s',
      朋友: 'friend',
      下周: 'next week',
      会: 'will',
      来看: 'come to see',
      你: 'you',
    },
  },
};
