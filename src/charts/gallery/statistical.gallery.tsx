import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { meetingsOf } from '../../statistical/word/meetings';
import { traceSearch } from '../../statistical/word/trace';
import { viewSentence, viewWords } from '../../statistical/word/views';
import { BeamTree } from '../beam-tree/beam-tree';
import { ContestChart } from '../statistical/contest-chart';
import { LatticeChart } from '../statistical/lattice-chart';
import { MeetingMatrix } from '../statistical/meeting-matrix';
import { PipelineChart } from '../statistical/pipeline-chart';
import { stackTree } from '../statistical/stack-tree';
import { WordChances } from '../statistical/word-chances';
import type { Examples } from './examples';

export const examples: Examples = {
  'statistical-pipeline': async () => {
    const { lattice, wordForWord } = viewSentence(await bookSystem(), '你 表示 Zoë');
    return <PipelineChart lattice={lattice} path={wordForWord} />;
  },
  'statistical-lattice': async () => {
    const { lattice, best, wordForWord } = viewSentence(await bookSystem(), BOOK_SENTENCE);
    return <LatticeChart lattice={lattice} paths={{ own: wordForWord.slice(0, 2), best: best.path }} />;
  },
  'statistical-meetings': async () => (
    <MeetingMatrix meetings={meetingsOf(await bookSystem(), '对 你', 'with you')} table="corpus" />
  ),
  'statistical-contest': async () => (
    <ContestChart column={meetingsOf(await bookSystem(), '唱歌', 'sing').columns[0]} />
  ),
  'statistical-word-chances': async () => {
    const system = await bookSystem();
    return <WordChances scored={viewWords(system, system.model, 'I sing with cats')} order={2} />;
  },
  'statistical-stacks': async () => {
    const system = await bookSystem();
    const trace = traceSearch(system.lattice('你 表示'), system.model, { ...system.settings, beam: 2 });
    return <BeamTree tree={stackTree(trace)} />;
  },
};
