/** The tree's words: what happens at a moment, and the addition that made a node. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Player } from '../../ui/player';
import { candidatesOf, countFrames, momentAt, type Moment, type Tree, type TreeNode } from './tree';

const FRAME_MS = 900;

export function TreePlayer({
  tree,
  frame,
  onFrame,
  main,
}: {
  tree: Tree;
  frame: number;
  onFrame(frame: number): void;
  main?: boolean;
}): ReactNode {
  const text = messages.search.player;
  const { step, phase } = momentAt(tree, frame);
  return (
    <div className="tree-player">
      <Player
        label={text.label}
        count={countFrames(tree)}
        step={frame}
        onStep={onFrame}
        caption={text[phase](step)}
        stepMs={FRAME_MS}
        main={main}
      />
    </div>
  );
}

/** What the search is doing in the middle of a step. */
export function describeStep(tree: Tree, { step, phase }: Moment): string {
  const text = messages.search.tree;
  const candidates = candidatesOf(tree, step);
  const count = (fate: TreeNode['fate']): number => candidates.filter((node) => node.fate === fate).length;
  return phase === 'expand'
    ? text.expanding(new Set(candidates.map(({ parent }) => parent)).size, candidates.length)
    : text.pruning(count('kept'), count('finished'), count('pruned'));
}

export function Addition({ tree, node }: { tree: Tree; node: TreeNode }): ReactNode {
  const { score, addition: text } = messages.search;
  const term = (name: string, value: number, label: ReactNode): ReactNode => (
    <span className="term">
      <b data-term={name}>{score(value, 3)}</b> <span className="note">{label}</span>
    </span>
  );
  return (
    <p className="addition" data-addition={node.id}>
      {term('before', tree.nodes[node.parent].score, text.before)}
      <span>+</span>
      {term('word', node.logProbability, text.word(node.label, Math.exp(node.logProbability)))}
      <span>=</span>
      {term('total', node.score, text.total)}
    </p>
  );
}
