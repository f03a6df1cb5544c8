import { range } from '../../base/arrays';
import { narrow, PLAIN_SAMPLING, sharesOf } from '../../search/narrow';
import { endsOf, sampleAll } from '../../search/sample';
import type { Scorer } from '../../search/scorer';
import { BeamTree } from '../beam-tree/beam-tree';
import { labelSamples } from '../beam-tree/samples';
import { NextWordBars } from '../sampling/next-word-bars';
import type { Examples } from './examples';

const words = ['END', 'tea', '满意', '<b>', 'unlikely', 'milk', 'rain'];
const labelOf = (token: number): string => words[token];
/** Made-up probabilities, the same after every prefix. */
const logProbabilities = [0.35, 0.25, 0.18, 0.1, 0.06, 0.04, 0.02].map(Math.log);
const scorer: Scorer<null> = {
  end: 0,
  expand: async (states) => states.map(() => ({ logProbabilities, follow: () => null, detail: undefined })),
};

export const examples: Examples = {
  'next-word-bars': async () => {
    const settings = { temperature: 1.5, topK: 4, topP: 0.75 };
    const shares = sharesOf(narrow(logProbabilities, settings), range(5));
    return <NextWordBars {...{ shares, settings, labelOf }} />;
  },
  'sample-tree': async () => {
    const [trace] = await sampleAll(scorer, [{ start: null, seeds: range(6), stepLimit: 3 }], PLAIN_SAMPLING);
    return <BeamTree tree={labelSamples(trace, trace.nodes, endsOf(trace)[0].id, labelOf)} />;
  },
};
