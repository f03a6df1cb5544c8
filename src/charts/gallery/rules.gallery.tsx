import { canineSystem } from '../../statistical/hiero/canine';
import { pairsToCut } from '../../statistical/hiero/examples';
import { restoreTree, tagRows } from '../../statistical/hiero/tags';
import { DerivationTrees } from '../rules/derivation-trees';
import { PhraseMatrix } from '../rules/phrase-matrix';
import { SourceTree } from '../rules/source-tree';
import { restoredTree } from '../rules/trees';
import type { Examples } from './examples';

const words = ['与', '人类', '有', '感情'];
const derive = async () => (await canineSystem()).nBest(words.join(' '), 1)[0].derivation!;

export const examples: Examples = {
  'rules-derivation': async () => <DerivationTrees derivation={await derive()} words={words} step={2} />,
  'rules-restored': async () => (
    <SourceTree
      root={restoredTree(restoreTree(tagRows(await derive(), words.length), words.length))}
      words={words}
    />
  ),
  'rules-matrix': () => {
    const [phrase, ...gaps] = pairsToCut.unlinked.cut;
    return <PhraseMatrix pair={pairsToCut.unlinked} {...{ phrase, gaps }} />;
  },
};
