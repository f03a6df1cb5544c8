/** A derivation and a restored tree, in the form that `BracketTree` draws. */
import { rulesInOrder, sourceParts, type Derivation } from '../../statistical/hiero/derivation';
import type { RestoredNode } from '../../statistical/hiero/tags';
import type { TreeNode } from './bracket-tree';

export const symbolOf = ({ kind }: Derivation): string => (kind === 'glue' ? 'S' : 'X');

/** Both sides after the rule numbered `step`. A node of one tree and its twin in the other have the same step. */
export function linkedTrees(derivation: Derivation, step: number): Record<'source' | 'target', TreeNode> {
  const steps = new Map(rulesInOrder(derivation).map((rule, index) => [rule, index]));
  const node = (rule: Derivation, children: TreeNode['children']): TreeNode => {
    const own = steps.get(rule)!;
    return {
      label: symbolOf(rule),
      step: own,
      look: own > step ? 'open' : own === step ? 'current' : undefined,
      children,
    };
  };
  const source = (rule: Derivation): TreeNode =>
    node(
      rule,
      sourceParts(rule).map((part) => (typeof part === 'number' ? part : source(part))),
    );
  let written = 0;
  const target = (rule: Derivation): TreeNode =>
    node(
      rule,
      rule.target.map((symbol) => (typeof symbol === 'string' ? written++ : target(rule.children[symbol]))),
    );
  return { source: source(derivation), target: target(derivation) };
}

export function leavesOf(node: number | TreeNode): number[] {
  return typeof node === 'number' ? [node] : node.children.flatMap(leavesOf);
}

/** By step. */
export function nodesOf(root: TreeNode): TreeNode[] {
  const all = (node: number | TreeNode): TreeNode[] =>
    typeof node === 'number' ? [] : [node, ...node.children.flatMap(all)];
  return all(root).sort((a, b) => a.step! - b.step!);
}

/** The source side as a restored tree would show it: each run of a rule's own words hangs from a T. */
export function derivationTree(rule: Derivation): TreeNode {
  const children: TreeNode[] = [];
  for (const part of sourceParts(rule)) {
    const last = children.at(-1);
    if (typeof part !== 'number') children.push(derivationTree(part));
    else if (last?.look === 'word') last.children.push(part);
    else children.push({ label: 'T', look: 'word', children: [part] });
  }
  return { label: symbolOf(rule), children };
}

export function restoredTree({ label, children }: RestoredNode): TreeNode {
  return {
    label: label === 'root' ? 'S' : label,
    look: label === 'T' ? 'word' : undefined,
    children: children.map((child) => (typeof child === 'number' ? child : restoredTree(child))),
  };
}

/** In brackets: "(S 犬类 (T 是) …)". */
export function writeTree(node: number | TreeNode, words: readonly string[]): string {
  return typeof node === 'number'
    ? words[node]
    : `(${node.label} ${node.children.map((child) => writeTree(child, words)).join(' ')})`;
}
