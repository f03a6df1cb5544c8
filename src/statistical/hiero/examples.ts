/** The paper's sentence, and model-written links and pairs to cut rules from. */
import { linkPresets, presetGlosses } from '../../alignment/presets';
import type { Link } from '../../corpus/corpus';
import type { Box } from './extract';

export const CANINE = {
  source: '犬类 是 与 人类 有 感情 的 少数 物种 之一',
  target: 'Canine is one of the few species that have feelings with humans',
};

const CANINE_GLOSSES = [
  'canine',
  'is',
  'with',
  'humans',
  'have',
  'feelings',
  'that',
  'few',
  'species',
  'one of',
];
const CANINE_TARGETS = [[0], [1], [10], [11], [8], [9], [7], [5], [6], [2, 3]];

export const exampleGlosses = new Map([
  ...presetGlosses,
  ...CANINE.source.split(' ').map((word, at) => [word, CANINE_GLOSSES[at]] as const),
]);

export interface PairToCut {
  sourceWords: readonly string[];
  targetWords: readonly string[];
  links: Link[];
  /** The phrase to open on, then its gaps. */
  cut?: Box[];
}

const box = (start: number, end: number, from: number, to: number): Box => ({ start, end, from, to });

export const pairsToCut = {
  canine: {
    sourceWords: CANINE.source.split(' '),
    targetWords: CANINE.target.split(' '),
    links: CANINE_TARGETS.flatMap((targets, source) => targets.map((target): Link => [source, target])),
    cut: [box(2, 6, 8, 12), box(3, 4, 11, 12), box(5, 6, 9, 10)],
  },
  reordering: { ...linkPresets.reordering, cut: [box(1, 5, 1, 5), box(2, 3, 4, 5)] },
  unlinked: { ...linkPresets.unlinked, cut: [box(1, 4, 2, 5), box(3, 4, 4, 5)] },
} satisfies Record<string, PairToCut>;
