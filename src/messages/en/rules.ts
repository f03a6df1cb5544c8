import { count } from './format';

export const rules = {
  name: 'Rules',
  title: 'What do hierarchical rules know, and does a network gain from them?',
  tooLong: (limit: number) => `Hiero translates sentences of up to ${count(limit)} words.`,
  file: {
    damaged: (name: string) => `${name} is damaged: its Hiero rules are missing or invalid.`,
    newer: (name: string, version: number) =>
      `${name} holds Hiero rules in format version ${version}. Open it with a newer Attention Lab.`,
  },
};
