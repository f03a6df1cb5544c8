import { useMemo } from 'react';
import { useWrittenGlosses } from '../../state/glosses';
import { glossLabel } from '../token-layout';
import type { Tree, TreeNode } from './tree';

/** The tree with an English gloss on each Chinese word. A piece that goes on from its parent has the whole word's. */
export function useGlossedTree(tree: Tree): Tree {
  const words = useMemo(() => {
    const wordOf = ({ label, parent }: TreeNode): string =>
      /^·./.test(label) ? wordOf(tree.nodes[parent]) + label.slice(1) : label;
    return tree.nodes.map(wordOf);
  }, [tree]);
  const glosses = useWrittenGlosses(words);
  return useMemo(
    () =>
      glosses.some(Boolean)
        ? {
            ...tree,
            nodes: tree.nodes.map((node) => ({ ...node, gloss: glossLabel(false, glosses[node.id]) })),
          }
        : tree,
    [tree, glosses],
  );
}
