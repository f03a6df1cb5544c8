import { LengthHistogram } from '../data/length-histogram';
import { WordPieces } from '../data/word-pieces';
import type { Examples } from './examples';

const lengths = { source: [0, 2, 9, 5, 1], target: [0, 4, 11, 2] };
const words = [[{ text: 'read' }, { text: 'ing', fresh: true }], [{ text: '<b>', unknown: true }]];

export const examples: Examples = {
  'data-lengths': () => <LengthHistogram lengths={lengths} bounds={[2, 3]} width={320} />,
  'data-pieces': () => <WordPieces words={words} side="target" />,
};
