import { beamSearch } from '../../search/beam';
import { lectureWords, searchLecture } from '../../search/lecture';
import { graft } from '../../search/paths';
import type { Scorer } from '../../search/scorer';
import { BeamTree } from '../beam-tree/beam-tree';
import { labelTree, type Tree } from '../beam-tree/tree';
import type { Examples } from './examples';

async function lectureTree(): Promise<Tree> {
  const { nodes, winner } = await searchLecture(2);
  return labelTree(nodes, winner, (token) => lectureWords[token]);
}

const words = ['END', 'tea', '满意', '<b>', 'unlikely'];
/** Made-up scores, the same after every prefix. */
const logProbabilities = [-1.7, -0.9, -1.3, -2.2, -3.4];
const scorer: Scorer<null> = {
  end: 0,
  expand: async (states) => states.map(() => ({ logProbabilities, follow: () => null, detail: undefined })),
};

export const examples: Examples = {
  'beam-tree': async () => <BeamTree tree={await lectureTree()} />,
  'beam-tree-compact-expanding': async () => <BeamTree tree={await lectureTree()} frame={2} compact />,
  'beam-tree-folded-with-reference': async () => {
    const trace = await beamSearch(scorer, null, { width: 4, normalize: true, stepLimit: 2, finishCount: 4 });
    const { nodes, tip } = graft(
      trace.nodes,
      [4, 0].map((token) => ({ token, logProbability: logProbabilities[token] })),
    );
    return (
      <BeamTree
        tree={labelTree(nodes, trace.winner, (token) => words[token])}
        overlays={{ reference: tip }}
      />
    );
  },
};
