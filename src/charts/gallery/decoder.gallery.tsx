import { range, sum } from '../../base/arrays';
import type { DecoderTrace } from '../../neural/inspect/decoder-trace';
import type { ForcingTrace, ScoredRun } from '../../neural/inspect/forcing';
import { changedWeights, UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { presets } from '../../neural/presets';
import type { Recurrent } from '../../neural/settings';
import { END } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';
import { BottleneckDiagram } from '../decoder/bottleneck-diagram';
import { DecoderDiagram } from '../decoder/decoder-diagram';
import { ForcingChart } from '../decoder/forcing-chart';
import { GradientChart } from '../decoder/gradient-chart';
import type { Examples } from './examples';
import { sampleTokens } from './tokens';

const source = sampleTokens('猫 睡觉');
const target = sampleTokens('cats sleep');
const glosses = ['cat', 'sleep'].map((text) => ({ text, guess: false }));
const wave = (phase: number): Float32Array => Float32Array.from(range(6), (at) => Math.sin(phase + 2 * at));

/** Made-up states and scores, with the weights and contexts that follow from them. */
function sampleTrace(choices: Partial<Recurrent>, whatIf: WhatIf = UNCHANGED): DecoderTrace {
  const encoderStates = source.map((_, j) => wave(j));
  const scores = target.map((_, step) => Float32Array.from(source, (_, j) => 1 - 2 * Math.abs(j - step)));
  const weights = scores.map((row, step) => Float32Array.from(changedWeights(row, whatIf, step)));
  return {
    architecture: { ...presets.quick.architecture, hiddenSize: 6, ...choices },
    whatIf,
    source,
    target,
    text: 'Cats sleep',
    weights,
    embeddings: source.map((_, j) => wave(20 + j)),
    encoderStates,
    decoderStates: range(target.length + 1).map((step) => wave(10 + step)),
    steps: target.map(({ id, text }, step) => ({
      embedding: wave(30 + step),
      scores: scores[step],
      scoreFactors: [],
      ownWeights: Float32Array.from(changedWeights(scores[step], UNCHANGED, step)),
      context: wave(0).map((_, at) => sum(encoderStates.map((h, j) => weights[step][j] * h[at]))),
      candidates: [
        { token: id, text, continues: false, probability: 0.7 },
        { token: END + 2, text: 'nap', continues: false, probability: 0.2 },
      ],
      forced: false,
    })),
  };
}

/** Equal words get equal ids, which is how the chart tells a right guess from a wrong one. */
function numbered(sentence: string): Token[] {
  return sampleTokens(sentence).map((token) =>
    token.id === END ? token : { ...token, id: token.text.charCodeAt(0) },
  );
}

function scored(fed: string, guesses: string, losses: number[]): ScoredRun {
  return { fed: numbered(fed), guesses: numbered(guesses), losses, mean: sum(losses) / losses.length };
}

const forcing: ForcingTrace = {
  reference: numbered('cats sleep'),
  forced: scored('cats sleep', 'the sleep', [1.6, 0.3, 0.1]),
  free: scored('the cat sleeps', 'the cat sleeps', [1.6, 5.2, 4.4]),
};
const changed = { ...UNCHANGED, masked: [2], dragged: [{ step: 1, position: 0, weight: 0.6 }] };

export const examples: Examples = {
  decoder: () => (
    <DecoderDiagram
      trace={sampleTrace({})}
      moment={{ step: 1, stage: 'output' }}
      glosses={glosses}
      width={640}
    />
  ),
  'decoder-opening': () => (
    <DecoderDiagram trace={sampleTrace({})} moment={{ step: 0, stage: 'tokens' }} glosses={glosses} />
  ),
  'decoder-update-first-changed': () => (
    <DecoderDiagram
      trace={sampleTrace({ wiring: 'update-first', bidirectional: false }, changed)}
      moment={{ step: 1, stage: 'sum' }}
    />
  ),
  'decoder-bottleneck': () => (
    <BottleneckDiagram trace={sampleTrace({ attention: 'none' })} moment={{ step: 0, stage: 'update' }} />
  ),
  'decoder-free-running': () => <ForcingChart trace={forcing} run="free" />,
  'decoder-gradient': () => (
    <GradientChart
      trace={{ source, target, word: 1, loss: 0.3, norms: [0.21, 0.48, 0.0004], attention: [0.1, 0.8, 0.1] }}
      glosses={glosses}
    />
  ),
};
