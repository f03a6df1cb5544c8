import { useMemo, type ReactNode } from 'react';
import { Addition, describeStep, TreePlayer } from '../../charts/beam-tree/captions';
import { useGlossedTree } from '../../charts/beam-tree/glosses';
import { TreeLegend } from '../../charts/beam-tree/marks';
import {
  countFrames,
  hasAppeared,
  labelTree,
  momentAt,
  pieceLabels,
  type TreeNode,
} from '../../charts/beam-tree/tree';
import { TreeViewport } from '../../charts/beam-tree/viewport';
import { treeNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import { pathTo } from '../../search/trace';
import { isFocused, type WordFocus } from '../../state/focus';
import { useBounded, useSetting } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { searchLink } from '../../state/links/search';
import type { HomePanelProps } from './home-panel';

export function BeamPanel({ translation, control }: HomePanelProps): ReactNode {
  const text = messages.search;
  const { search, pieces, target } = translation;
  const tree = useGlossedTree(
    useMemo(() => labelTree(search.nodes, search.winner, pieceLabels(pieces)), [search, pieces]),
  );
  const last = countFrames(tree) - 1;
  const [frame, setFrame] = useBounded(translateLink, 'beam-frame', last, 0, last);
  const moment = momentAt(tree, frame);
  const [pickedId, pick] = useSetting(translateLink, 'beam-node', 'replace');
  const picked: TreeNode | undefined = tree.nodes[pickedId ?? -1];

  const winners = pathTo(search, search.winner);
  const wordAt = (step: number): WordFocus => ({
    side: 'target',
    word: target[Math.min(step, target.length) - 1].word,
  });
  /** The heatmap has the winner's steps, so it has the row that wrote a node only if the winner has its parent. */
  const rowOf = ({ parent, depth }: TreeNode): WordFocus | undefined =>
    winners[depth - 1]?.parent === parent ? wordAt(depth) : undefined;
  const lit = winners.filter(({ depth }) => isFocused(control.focus, 'target', wordAt(depth).word));
  const selected = picked?.id && hasAppeared(picked.depth, moment) ? picked : undefined;
  const explained = selected ?? (lit[0] && moment.phase === 'done' ? tree.nodes[lit[0].id] : undefined);

  const onFrame = (next: number): void => {
    setFrame(next);
    control.pin(wordAt(momentAt(tree, next).step));
  };
  const onSelect = (node: TreeNode): void => {
    pick(node.id);
    const row = rowOf(node);
    if (row) control.pin(row);
  };

  return (
    <Panel
      id="beam"
      numbers={() => treeNumbers(tree)}
      title={text.homeTitle}
      className="beam-panel"
      controls={
        <>
          <TreePlayer {...{ tree, frame, onFrame }} />
          <PageLink to={searchLink}>{text.homeLink}</PageLink>
        </>
      }
    >
      <TreeViewport
        compact
        {...{ tree, frame, onSelect }}
        selected={selected?.id}
        lit={lit.map(({ id }) => id)}
        reveal={moment.phase === 'done' ? selected?.depth : moment.step}
        onPoint={(node) => control.point(node && rowOf(node))}
      />
      <div className="figure-foot">
        <TreeLegend tree={tree} />
        {(explained || moment.phase !== 'done') && <p className="note">{messages.translate.keys.beam}</p>}
        {explained ? (
          <Addition tree={tree} node={explained} />
        ) : (
          <p className="note">{moment.phase === 'done' ? text.tree.hint : describeStep(tree, moment)}</p>
        )}
      </div>
    </Panel>
  );
}
