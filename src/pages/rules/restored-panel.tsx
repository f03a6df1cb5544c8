import type { ReactNode } from 'react';
import { levelsOf } from '../../charts/rules/bracket-tree';
import { SourceTree } from '../../charts/rules/source-tree';
import { derivationTree, restoredTree, writeTree } from '../../charts/rules/trees';
import { messages } from '../../messages';
import type { Derivation } from '../../statistical/hiero/derivation';
import { restoreTree, tagRows } from '../../statistical/hiero/tags';
import type { Glosses } from '../../state/glosses';
import { useInHall } from '../../state/view';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';

interface Props {
  derivation: Derivation;
  /** Without the final punctuation. */
  words: string[];
  glosses: Glosses;
}

export function RestoredPanel({ derivation, words, glosses }: Props): ReactNode {
  const text = messages.rules.derive;
  const trees = [
    { id: 'derivation-tree', name: text.derivationTree, root: derivationTree(derivation) },
    {
      id: 'restored-tree',
      name: text.restoredTree,
      root: restoredTree(restoreTree(tagRows(derivation, words.length), words.length)),
    },
  ];
  const compact = useInHall('restored-tree');
  // In a hall one tree stands above the other.
  const levels = compact ? undefined : Math.max(...trees.map(({ root }) => levelsOf(root)));
  return (
    <Panel
      id="restored-tree"
      title={text.restoredTitle}
      numbers={() => ({
        columns: [text.columns.tree, text.columns.brackets],
        rows: trees.map(({ name, root }) => [name, writeTree(root, words)]),
      })}
    >
      <p className="note">{text.restoredNote}</p>
      <div className="columns two-trees">
        {trees.map(({ id, name, root }) => (
          <div key={id} className="stack" data-testid={id}>
            <h3>{name}</h3>
            <Scroller label={name}>
              {(width) => <SourceTree {...{ root, words, glosses, levels, width, compact }} />}
            </Scroller>
          </div>
        ))}
      </div>
    </Panel>
  );
}
