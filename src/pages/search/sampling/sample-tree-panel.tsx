import { useMemo, type ReactNode } from 'react';
import { sum } from '../../../base/arrays';
import { Addition } from '../../../charts/beam-tree/captions';
import { TreeLegend } from '../../../charts/beam-tree/marks';
import { labelSamples } from '../../../charts/beam-tree/samples';
import { pieceLabels, pruneFrame, type Overlays, type Tree } from '../../../charts/beam-tree/tree';
import { treeNumbers } from '../../../charts/numbers';
import { messages } from '../../../messages';
import { graft, stepsTo } from '../../../search/paths';
import { tokensTo, type SearchNode } from '../../../search/trace';
import { useLanguage } from '../../../state/language';
import { useLinked } from '../../../state/link';
import { searchLink } from '../../../state/links/search';
import type { FigureTable } from '../../../ui/figure-numbers';
import { Player } from '../../../ui/player';
import { Output } from '../output';
import { ZoomButtons, ZoomedTree } from '../tree-panel';
import { DrawnPanel, type Drawing, type Samples } from './drawn-panel';
import type { Following } from './next-word-panel';

interface SampleView {
  nodes: SearchNode[];
  tree: Tree;
  overlays: Overlays;
  selected?: number;
}

/** The samples' tree, with the selected prefix and the greedy path added where no sample took them. */
function viewOf(samples: Samples, chosen: Following | undefined, showsGreedy: boolean): SampleView {
  const { trace, report, ends, risk } = samples;
  let nodes: SearchNode[] = trace.nodes;
  let selected: number | undefined;
  const overlays: Overlays = {};
  if (showsGreedy)
    ({ nodes, tip: overlays.greedy } = graft(nodes, stepsTo(report.greedy, report.greedy.winner)));
  if (chosen) ({ nodes, tip: selected } = graft(nodes, chosen.steps));
  const labelOf = pieceLabels(new Map([...samples.pieces, ...report.pieces, ...(chosen?.pieces ?? [])]));
  return { nodes, overlays, selected, tree: labelSamples(trace, nodes, ends[risk.winner].id, labelOf) };
}

function numbersOf(tree: Tree): FigureTable {
  const { columns, rows } = treeNumbers(tree);
  return {
    columns: [...columns, messages.sampling.tree.draws],
    rows: rows.map((row, at) => [...row, tree.nodes[at + 1].drawn!.count]),
  };
}

function Caption({ samples, step }: { samples: Samples; step?: number }): ReactNode {
  const text = messages.sampling.tree;
  const { trace, ends, risk } = samples;
  if (step) {
    const drawn = trace.nodes.filter(({ depth }) => depth === step);
    const count = (nodes: typeof drawn): number => sum(nodes.map(({ draws }) => draws));
    return text.drawing(count(drawn), drawn.length, count(drawn.filter(({ fate }) => fate === 'finished')));
  }
  return (
    <>
      {text.differ(trace.samples.length, new Set(ends.map((end) => end.text)).size)} {text.picked}{' '}
      <b data-translation>
        <Output text={ends[risk.winner].text} />
      </b>
    </>
  );
}

export function SampleTreePanel({ chosen, ...drawing }: Drawing & { chosen?: Following }): ReactNode {
  const text = messages.sampling.tree;
  const samples = drawing.job.latest;
  const showsGreedy = useLinked(searchLink, 'greedy-path');
  const language = useLanguage();
  const view = useMemo(
    () => samples && viewOf(samples, chosen, showsGreedy),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the labels are messages
    [samples, chosen, showsGreedy, language],
  );
  const steps = samples?.trace.nodes.at(-1)!.depth ?? 0;
  const linkedStep = useLinked(searchLink, 'sample-step');
  const step = linkedStep && linkedStep <= steps ? linkedStep : undefined;
  const selected = view?.tree.nodes[view.selected ?? -1];

  const hasChild = view?.nodes.some(({ parent }) => parent === view.selected);
  const shownStep = selected && selected.depth + (hasChild ? 1 : 0);

  // While it plays, the bars show what the picked sample drew from at that step.
  const onStep = (before: number): void => {
    const after = before < steps ? tokensTo(view!, view!.tree.winner).slice(0, before) : undefined;
    searchLink.change({ after, 'sample-step': after && before + 1 }, 'replace');
  };
  return (
    <DrawnPanel
      id="sample-tree"
      title={text.title}
      {...drawing}
      numbers={() => numbersOf(view!.tree)}
      controls={
        <>
          <div className="sample-player">
            <Player
              main
              label={text.player}
              count={steps + 1}
              step={step ? step - 1 : steps}
              caption={step ? text.step(step) : text.done}
              onStep={onStep}
            />
          </div>
          <ZoomButtons />
        </>
      }
    >
      {samples && view && (
        <>
          <p data-caption="sample-tree">
            <Caption {...{ samples, step }} />
          </p>
          <ZoomedTree
            tree={view.tree}
            overlays={view.overlays}
            frame={step && pruneFrame(step)}
            reveal={step ?? shownStep}
            selected={view.selected}
            onSelect={({ id }) => searchLink.change({ after: tokensTo(view, id) }, 'replace')}
          />
          <div className="tree-footer">
            {selected && selected.id > 0 && <Addition tree={view.tree} node={selected} />}
            <TreeLegend tree={view.tree} overlays={view.overlays} />
          </div>
        </>
      )}
    </DrawnPanel>
  );
}
