import { useMemo, type ReactNode } from 'react';
import { TreePlayer } from '../../charts/beam-tree/captions';
import { TreeLegend } from '../../charts/beam-tree/marks';
import { countFrames, hasAppeared, momentAt, pruneFrame, type Moment } from '../../charts/beam-tree/tree';
import { TreeViewport } from '../../charts/beam-tree/viewport';
import { phraseLabel } from '../../charts/statistical/columns';
import { stackTree } from '../../charts/statistical/stack-tree';
import { messages } from '../../messages';
import type { Lattice } from '../../statistical/word/lattice';
import { coveredBy, type StackNode, type StackTrace } from '../../statistical/word/trace';
import type { SearchView } from '../../statistical/word/views';
import type { Glosses } from '../../state/glosses';
import { useBounded } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Fold, stretchAround } from '../../ui/fold';
import { Panel } from '../../ui/panel';
import { stackNumbers } from './numbers';

/** About this many hypotheses are drawn at once. A stack shows its own and a few that it turned away. */
const NODES_DRAWN = 240;
const LOSERS_DRAWN = 6;

function describe(
  { stackSize: size, trace, found, nBest: [best], settings }: SearchView,
  { step, phase }: Moment,
): string {
  const text = messages.statistical.tree;
  if (phase === 'done') {
    const gap = best.score - found.score;
    return found.text !== best.text && gap > 0.005
      ? text.missed(size, found.text, settings.beam, gap)
      : text.found(size, found.text);
  }
  const { kept, merged, pruned } = trace.tallies[step - 1];
  return phase === 'expand'
    ? text.expanding(step, kept + merged + pruned)
    : text.pruning(kept, merged, pruned);
}

interface HypothesisProps {
  trace: StackTrace;
  node: StackNode;
  lattice: Lattice;
  glosses: Glosses;
}

/** The source words that the selected hypothesis covers, and the sum that ranks it. */
function Hypothesis({ trace: { nodes }, node, lattice, glosses }: HypothesisProps): ReactNode {
  const { tree: text, score } = messages.statistical;
  const covered = coveredBy(nodes, node.id);
  const before = nodes[node.parent].score;
  const term = (name: string, value: number, label: string): ReactNode => (
    <span>
      <b data-term={name}>{score(value)}</b> <span className="note">{label}</span>
    </span>
  );
  return (
    <div className="hypothesis" data-testid="hypothesis">
      <p className="covered-words">
        {lattice.columns.map(({ word }, column) => (
          <span
            key={column}
            data-covered={covered.includes(column) || undefined}
            data-newest={column === node.step.column || undefined}
          >
            <span className="note">{glosses[column]?.text}</span>
            <bdi>{word}</bdi>
          </span>
        ))}
      </p>
      <p className="addition">
        {term('before', before, text.before)} +
        {term(
          'step',
          node.score - before,
          text.step(lattice.columns[node.step.column].word, phraseLabel(node.words)),
        )}{' '}
        +{term('future', node.future, text.future)} =
        {term(
          'total',
          node.score + node.future,
          node.mergedInto === undefined ? '' : text.lostTo(phraseLabel(nodes[node.mergedInto].words)),
        )}
      </p>
    </div>
  );
}

export function StackPanel({
  search,
  lattice,
  glosses,
}: {
  search: SearchView;
  lattice: Lattice;
  glosses: Glosses;
}): ReactNode {
  const { trace } = search;
  const stacks = trace.tallies.length;
  const whole = useMemo(() => stackTree(trace), [trace]);
  const last = countFrames(whole) - 1;
  const [frame] = useBounded(statisticalLink, 'frame', last, 0, last);
  const moment = momentAt(whole, frame);
  const [chosen] = useBounded(statisticalLink, 'node', 0, 0, trace.nodes.length - 1);
  const [unfolded] = useBounded(statisticalLink, 'unfold', 0, 0, trace.tallies.length);
  const isChosen = chosen > 0 && hasAppeared(trace.nodes[chosen].depth, moment);
  const node = isChosen ? trace.nodes[chosen] : trace.nodes.find(({ depth }) => depth === moment.step)!;
  const stretch = stretchAround(
    node.depth - 1,
    stacks,
    Math.ceil(NODES_DRAWN / (search.stackSize + LOSERS_DRAWN)),
  );
  const { start, end } = stretch;
  const isDone = moment.phase === 'done';
  const tree = useMemo(
    () => ({ ...stackTree(trace, { start, end }), ...(!isDone && { winner: -1 }) }),
    [trace, start, end, isDone],
  );
  const showStack = (position: number): void => {
    const depth = position + 1;
    const { id } = trace.nodes.find((each) => each.depth === depth)!;
    statisticalLink.change(
      { node: id, ...(!hasAppeared(depth, moment) && { frame: pruneFrame(depth) }) },
      'replace',
    );
  };
  return (
    <Panel
      id="stacks"
      title={messages.statistical.tree.title}
      numbers={() => stackNumbers(trace, lattice)}
      controls={
        <TreePlayer
          main
          tree={whole}
          frame={frame}
          onFrame={(next) => statisticalLink.change({ frame: next, node: undefined }, 'replace')}
        />
      }
    >
      <p data-caption="stacks">{describe(search, moment)}</p>
      <Fold of="stacks" stretch={stretch} total={stacks} onMove={showStack} />
      <TreeViewport
        tree={tree}
        frame={frame - 2 * start}
        reveal={isChosen || !isDone || start > 0 ? node.depth - start : 0}
        selected={node.id - tree.skippedNodes}
        unfolded={unfolded > start ? unfolded - start : undefined}
        onSelect={({ id }) => statisticalLink.change({ node: id + tree.skippedNodes }, 'replace')}
        onUnfold={(unfold) => statisticalLink.change({ unfold: unfold && unfold + start }, 'replace')}
      />
      <Hypothesis {...{ trace, node, lattice, glosses }} />
      <TreeLegend tree={tree} />
    </Panel>
  );
}
