import { alignPair } from '../../alignment/aligner';
import { indexBitext } from '../../alignment/bitext';
import { topTranslations } from '../../alignment/inspect';
import { keepExpressible } from '../../alignment/link-groups';
import { parsePairLines } from '../../alignment/pair-file';
import { handCorpus, linkPresets } from '../../alignment/presets';
import { plainSettings } from '../../alignment/settings';
import { generativeStory } from '../../alignment/story';
import { trainAligner } from '../../alignment/train';
import { judgeLinks } from '../../metrics/aer';
import { AlignmentLinks, judgedLinks } from '../alignment/alignment-links';
import { LinkMatrix } from '../alignment/link-matrix';
import { numbered } from '../alignment/matrix-cell';
import { Shares } from '../alignment/shares';
import { StoryChart } from '../alignment/story-chart';
import type { Examples } from './examples';

const pairs = parsePairLines(
  handCorpus.map((pair) => pair.join(' ||| ')),
  'pairs',
);
const trained = () => trainAligner(indexBitext(pairs), plainSettings('ibm3'));

export const examples: Examples = {
  'alignment-links': () => {
    const pair = linkPresets['one-to-many'];
    const judged = judgeLinks(keepExpressible(pair.links, 'reverse'), { sure: pair.links, possible: [] });
    return <AlignmentLinks pair={pair} links={judgedLinks(judged)} nulls={['source']} width={420} />;
  },
  'alignment-matrix': () => (
    <LinkMatrix
      pair={pairs[0]}
      nulls={['source']}
      cellAt={(source, target) => (source === target ? { ...numbered(0.8), frame: 'sure' } : numbered(0.1))}
    />
  ),
  'alignment-shares': () => {
    const shares = topTranslations(trained(), 'forward', '猫', 3).map(({ word, probability }) => ({
      label: word,
      value: probability,
    }));
    return <Shares label="t" shares={shares} width={240} />;
  },
  'alignment-story': () => {
    const aligner = trained();
    const story = generativeStory(aligner, pairs[0], alignPair(aligner, pairs[0], 'forward'), 'forward');
    return <StoryChart story={story} direction="forward" step={4} width={400} />;
  },
};
