import { useMemo, useState, type ReactNode } from 'react';
import { BeamTree } from '../../charts/beam-tree/beam-tree';
import { TreeLegend } from '../../charts/beam-tree/marks';
import { labelTree, pieceLabels, type Tree } from '../../charts/beam-tree/tree';
import { treeNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import type { Frame } from '../../services/training/frames';
import { useLanguage } from '../../state/language';
import { useLink } from '../../state/link';
import { Numbers } from '../../ui/figure-numbers';
import { Fold, stretchAround, type Stretch } from '../../ui/fold';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { ReplayPlayer, useReplay } from './replay';
import { useRun } from './run';

/** An untrained model may write 400 words, and drawing them all would take time from the trainer. */
const STEPS_DRAWN = 30;

/** The root stands for the steps before the stretch. */
function within({ nodes, winner }: Tree, { start, end }: Stretch): Tree {
  const drawn = nodes.filter(({ depth }) => depth > start && depth <= end);
  const renumber = (id: number): number => Math.max(0, id - drawn[0].id + 1);
  let tip = nodes[winner];
  while (tip.depth > end) tip = nodes[tip.parent];
  return {
    skippedSteps: start,
    winner: renumber(tip.id),
    nodes: [
      start ? { ...nodes[0], label: '…' } : nodes[0],
      ...drawn.map((node) => ({
        ...node,
        id: renumber(node.id),
        parent: renumber(node.parent),
        depth: node.depth - start,
      })),
    ],
  };
}

function Beam({ beam, step }: Pick<Required<Frame>, 'beam' | 'step'>): ReactNode {
  const language = useLanguage();
  const [position, onMove] = useState(0);
  const total = beam.nodes.at(-1)!.depth;
  const { start, end } = stretchAround(position, total, STEPS_DRAWN);
  const [whole, tree] = useMemo(() => {
    const labelled = labelTree(beam.nodes, beam.winner, pieceLabels(beam.pieces));
    return [labelled, within(labelled, { start, end })];
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the labels are in the present language
  }, [beam, start, end, language]);
  const { score, fate } = beam.nodes[beam.winner];
  return (
    <>
      <Numbers of={() => treeNumbers(whole)} />
      <p data-caption="beam" data-step={step}>
        {messages.train.beam.caption(step, HOME_BEAM_WIDTH, score, fate === 'finished')}
      </p>
      {/* A plain scroller stays where the user put it as the moments go by. */}
      <Scroller label={messages.search.tree.label}>
        {(width) => <BeamTree compact {...{ tree, width }} />}
      </Scroller>
      <div className="row">
        <TreeLegend tree={tree} />
        <Fold of="words" stretch={{ start, end }} {...{ total, onMove }} />
      </div>
    </>
  );
}

/** The search that translated the probe, at the replay's moment. */
export function BeamPanel(): ReactNode {
  const text = messages.train.beam;
  const replay = useReplay();
  const { frame } = replay;
  const isStale = useRun((run) => run.status === 'preparing' && !run.opening);
  // Shown alone, it has no other slider to follow.
  const isAlone = useLink(({ parameters }) => parameters.get('solo') === 'beam');
  return (
    <Panel
      id="beam"
      title={text.title}
      className="moment-beam"
      controls={
        frame &&
        isAlone && (
          <div className="tree-player">
            <ReplayPlayer {...replay} frame={frame} main />
          </div>
        )
      }
    >
      {frame && (
        <div className="stack" aria-busy={isStale}>
          {frame.beam ? (
            <Beam beam={frame.beam} step={frame.step} />
          ) : (
            <p className="note">{text.none(frame.step)}</p>
          )}
        </div>
      )}
    </Panel>
  );
}
