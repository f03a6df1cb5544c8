import { useMemo, type ReactNode } from 'react';
import { TreePlayer } from '../../charts/beam-tree/captions';
import { TreeLegend } from '../../charts/beam-tree/marks';
import { countFrames, hasAppeared, momentAt, type Moment } from '../../charts/beam-tree/tree';
import { TreeViewport } from '../../charts/beam-tree/viewport';
import { phraseLabel } from '../../charts/statistical/columns';
import { stackTree } from '../../charts/statistical/stack-tree';
import { messages } from '../../messages';
import type { Lattice } from '../../statistical/word/lattice';
import { coveredBy, type StackNode, type StackTrace } from '../../statistical/word/trace';
import type { SearchView } from '../../statistical/word/views';
import type { Glosses } from '../../state/glosses';
import { changeLink, useInteger } from '../../state/link';
import { Panel } from '../../ui/panel';
import { stackNumbers } from './numbers';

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
  const tree = useMemo(() => stackTree(trace), [trace]);
  const last = countFrames(tree) - 1;
  const [frame] = useInteger('frame', last, 0, last);
  const moment = momentAt(tree, frame);
  const [chosen] = useInteger('node', 0, 0, trace.nodes.length - 1);
  const [unfolded] = useInteger('unfold', 0, 0, trace.tallies.length);
  const isChosen = chosen > 0 && hasAppeared(trace.nodes[chosen].depth, moment);
  const node = isChosen ? trace.nodes[chosen] : trace.nodes.find(({ depth }) => depth === moment.step)!;
  return (
    <Panel
      id="stacks"
      title={messages.statistical.tree.title}
      numbers={() => stackNumbers(trace, lattice)}
      controls={
        <TreePlayer
          main
          {...{ tree, frame }}
          onFrame={(next) => changeLink({ frame: next, node: undefined }, 'replace')}
        />
      }
    >
      <p data-caption="stacks">{describe(search, moment)}</p>
      <TreeViewport
        {...{ tree, frame }}
        reveal={isChosen || moment.phase !== 'done' ? node.depth : 0}
        selected={node.id}
        unfolded={unfolded || undefined}
        onSelect={({ id }) => changeLink({ node: id }, 'replace')}
        onUnfold={(unfold) => changeLink({ unfold }, 'replace')}
      />
      <Hypothesis {...{ trace, node, lattice, glosses }} />
      <TreeLegend tree={tree} />
    </Panel>
  );
}
