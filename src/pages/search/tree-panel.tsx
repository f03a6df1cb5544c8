import type { ComponentProps, ReactNode } from 'react';
import { Addition, describeStep, TreePlayer } from '../../charts/beam-tree/captions';
import type { BeamTreeProps } from '../../charts/beam-tree/beam-tree';
import { useGlossedTree } from '../../charts/beam-tree/glosses';
import { TreeLegend } from '../../charts/beam-tree/marks';
import { TreeViewport, ZOOM_STEP } from '../../charts/beam-tree/viewport';
import { treeNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import { finalScore, type SearchTrace } from '../../search/trace';
import { Icon } from '../../ui/icon';
import { useLinked } from '../../state/link';
import { searchLink, ZOOMS } from '../../state/links/search';
import { Panel } from '../../ui/panel';
import { Output } from './output';
import type { Searched, TreeView } from './use-tree';

const boundZoom = (zoom: number): number => Math.max(ZOOMS.least, Math.min(ZOOMS.most, zoom));

function Outcome({ searched }: { searched: Searched }): ReactNode {
  const text = messages.search.outcome;
  const { beam, greedy, texts, greedyText, settings } = searched;
  const output = texts.get(beam.winner)!;
  const scoreOf = ({ nodes, winner }: SearchTrace): number => finalScore(nodes[winner], settings.normalize);
  return (
    <>
      {text.wrote(settings.width)}{' '}
      <b data-translation>
        <Output text={output} />
      </b>{' '}
      {output === greedyText ? (
        <span className="aside">{settings.width === 1 ? text.isGreedy : text.same}</span>
      ) : (
        <span className="aside">
          {text.greedyWrote} <Output text={greedyText} />{' '}
          <span className="note">{text.scores(scoreOf(beam), scoreOf(greedy), settings.normalize)}</span>
        </span>
      )}
    </>
  );
}

function useZoom(): { zoom: number; onZoom(zoom: number): void } {
  return {
    zoom: useLinked(searchLink, 'zoom'),
    onZoom: (next) => searchLink.change({ zoom: Number(boundZoom(next).toFixed(4)) }, 'replace'),
  };
}

/** A tree at the link's zoom, with glosses on any Chinese. */
export function ZoomedTree({ tree, ...props }: ComponentProps<typeof TreeViewport>): ReactNode {
  return <TreeViewport tree={useGlossedTree(tree)} {...useZoom()} {...props} />;
}

export function ZoomButtons(): ReactNode {
  const { zoom, onZoom } = useZoom();
  const text = messages.search.tree;
  const percent = messages.ui.percent(zoom);
  return (
    <div className="zoom-buttons" title={text.keys} data-repeats>
      <button className="icon-only quiet" aria-label={text.zoomOut} onClick={() => onZoom(zoom / ZOOM_STEP)}>
        <Icon name="minus" />
      </button>
      <button className="quiet" aria-label={text.zoomReset(percent)} onClick={() => onZoom(1)}>
        {percent}
      </button>
      <button className="icon-only quiet" aria-label={text.zoomIn} onClick={() => onZoom(zoom * ZOOM_STEP)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}

interface Props extends Pick<BeamTreeProps, 'lit' | 'onPoint'> {
  searched: Searched;
  view: TreeView;
}

export function TreePanel({ searched, view, lit, onPoint }: Props): ReactNode {
  const text = messages.search.tree;
  const { tree, overlays, frame, moment, selected, reveal } = view;
  const unfolded = useLinked(searchLink, 'unfold');
  return (
    <Panel
      id="tree"
      numbers={() => treeNumbers(tree)}
      title={text.title}
      className="tree-panel"
      controls={
        <>
          <TreePlayer
            main
            {...{ tree, frame }}
            onFrame={(next) => searchLink.change({ frame: next }, 'replace')}
          />
          <ZoomButtons />
        </>
      }
    >
      <p data-caption="search">
        {moment.phase === 'done' ? <Outcome searched={searched} /> : describeStep(tree, moment)}
      </p>
      <ZoomedTree
        {...{ tree, overlays, frame, reveal, unfolded, lit, onPoint }}
        selected={selected.id}
        onSelect={({ id }) => searchLink.change({ node: id }, 'replace')}
        onUnfold={(unfold) => searchLink.change({ unfold }, 'replace')}
      />
      <div className="tree-footer">
        <Addition tree={tree} node={selected} />
        <TreeLegend {...{ tree, overlays }} />
      </div>
    </Panel>
  );
}
