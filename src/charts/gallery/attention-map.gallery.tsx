import { range, sum } from '../../base/arrays';
import type { AttentionMap } from '../../neural/translation';
import { PAD, SPECIAL_LABELS } from '../../text/special-tokens';
import { AttentionLinks } from '../attention-links';
import { BatchGrid } from '../batch-grid';
import { Heatmap } from '../heatmap';
import { LineChart } from '../line-chart';
import { OneVector } from '../one-vector';
import type { Examples } from './examples';
import { sampleTokens } from './tokens';

/** Made-up weights that peak at the given column of each row. */
function peaked(sourceText: string, targetText: string, peaks: number[]): AttentionMap {
  const source = sampleTokens(sourceText);
  const weights = peaks.map((peak) => {
    const terms = source.map((_, column) => 7 ** -Math.abs(column - peak));
    return Float32Array.from(terms, (term) => term / sum(terms));
  });
  return { source, target: sampleTokens(targetText), weights };
}

const reordered = peaked('我 对 你 感到 满意', 'i am satisfied with you', [0, 3, 4, 1, 2, 5]);
const glosses = ['I', 'towards', 'you', 'feel', 'satisfied'].map((text, word) => ({
  text,
  guess: word === 3,
}));
const padding = { id: PAD, text: SPECIAL_LABELS[PAD], word: -1, unknown: false };
const batch = ['我 看 看', '我 对 你 感到 满意', '你 好'].map((sentence) =>
  range(6).map((at) => sampleTokens(sentence)[at] ?? padding),
);
const curve = range(20).map((step) => [50 * step, 5 / (1 + step)] as const);

export const examples: Examples = {
  heatmap: () => <Heatmap map={reordered} glosses={glosses} width={600} />,
  'heatmap-repeated-words': () => <Heatmap map={peaked('我 看 看', 'let me see', [1, 0, 2, 3])} />,
  'heatmap-pieces-and-markup': () => (
    <Heatmap map={peaked('anti+constitution+nel ?<b>𠀀</b>', 'un+lawful &', [0, 1, 3, 4])} />
  ),
  'heatmap-padded': () => <Heatmap map={{ ...reordered, source: batch[0] }} />,
  batch: () => <BatchGrid batch={batch} masked />,
  'attention-links': () => <AttentionLinks map={reordered} glosses={glosses} width={600} />,
  'one-vector': () => <OneVector map={reordered} glosses={glosses} width={600} size={64} />,
  'line-chart': () => (
    <LineChart
      figure="loss"
      label="Loss"
      xLabel="step"
      width={480}
      height={180}
      series={[{ id: 'train', label: 'train', points: curve, color: 'var(--text)', dots: true }]}
    />
  ),
};
