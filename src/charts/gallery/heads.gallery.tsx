import { range, sum } from '../../base/arrays';
import { UNCHANGED } from '../../neural/inspect/what-if';
import type { HeadTrace } from '../../neural/inspect/decoder-trace';
import { presets } from '../../neural/presets';
import { mapOf } from '../../neural/transformer/attention-maps';
import type { Survey } from '../../neural/transformer/heads';
import { HeadDiagram } from '../decoder/head-diagram';
import { HeadGrid } from '../heads/head-grid';
import { LensChart } from '../heads/lens-chart';
import { Heatmap } from '../heatmap';
import { NetworkPicture } from '../network-picture';
import type { Examples } from './examples';
import { sampleTokens } from './tokens';

const [source, target] = [sampleTokens('猫 睡觉'), sampleTokens('cats sleep')];
const wave = (phase: number): Float32Array => Float32Array.from(range(4), (at) => Math.sin(phase + 2 * at));

/** Made-up causal weights that peak this many tokens back. */
function lookingBack(distance: number): Float32Array[] {
  return target.map((_, row) => {
    const terms = target.map((_, column) => (column > row ? 0 : 5 ** -Math.abs(row - distance - column)));
    return Float32Array.from(terms, (term) => term / sum(terms));
  });
}

const layers = [[0, 1], [2, 0]].map((distances) => distances.map(lookingBack)); // prettier-ignore
const survey: Survey = {
  sentences: 1,
  layers: [0, 0],
  heads: [{ itself: 0.9 }, { previous: 0.7 }, { start: 0.3 }, { itself: 1 }].map((shares, at) => ({
    kind: 'decoder',
    layer: at >> 1,
    head: at & 1,
    shares,
  })),
};
const head = { kind: 'decoder', layer: 0, head: 1 } as const;
const vectors = (at: number) => ({ embedding: wave(at), position: wave(at / 3), input: wave(at + 1) });

const trace: HeadTrace = {
  ...{ source, target, head, text: 'Cats sleep', whatIf: UNCHANGED, weights: layers[0][0] },
  architecture: presets['quick-transformer'].architecture,
  looked: target.map((_, at) => ({ ...vectors(at), key: wave(2 * at), value: wave(3 * at) })),
  steps: target.map(({ id, text }, step) => {
    const weights = layers[0][1][step].slice(0, step + 1);
    const part = { before: wave(4), branch: wave(5), after: wave(6) };
    return {
      ...vectors(step),
      ...{
        query: wave(7),
        scores: weights.map(Math.log),
        weights,
        ownWeights: weights,
        context: wave(8),
        last: wave(9),
      },
      attention: part,
      feedForward: { ...part, hidden: wave(1).map((value) => Math.max(0, value)) },
      candidates: [{ token: id, text, continues: false, probability: 0.8 }],
      forced: false,
    };
  }),
};

const lens = [0, 1].map((layer) =>
  target.map((_, step) => {
    const { id, text } = target[layer ? step : 0];
    return { token: id, text, continuesWord: false, probability: 0.4 + layer / 2, writtenProbability: 0.1 };
  }),
);

export const examples: Examples = {
  'head-grid': () => (
    <HeadGrid
      kind="decoder"
      {...{ layers, survey }}
      selected={head}
      off={[{ ...head, layer: 1 }]}
      sizes={[64, 96]}
      width={300}
    />
  ),
  'heatmap-causal': () => (
    <Heatmap map={mapOf({ source, target }, { cross: [], encoder: [], decoder: layers }, head)} />
  ),
  'head-step': () => <HeadDiagram trace={trace} moment={{ step: 1, stage: 'output' }} width={700} />,
  lens: () => <LensChart {...{ lens, target }} width={420} />,
  'network-transformer': () => <NetworkPicture shape={presets.transformer.architecture} width={420} />,
  'network-recurrent': () => (
    <NetworkPicture shape={{ ...presets.quick.architecture, encoderLayers: 3 }} width={420} />
  ),
};
