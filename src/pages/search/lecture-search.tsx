import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { LECTURE_WIDTH, lectureWords, searchLecture } from '../../search/lecture';
import { tokensTo, type SearchTrace } from '../../search/trace';
import { searchLink } from '../../state/links/search';
import { useResult } from '../../state/job';
import { FinalistsPanel } from './finalists-panel';
import { useSettings } from './settings';
import { TreePanel } from './tree-panel';
import { useTree, type Searched } from './use-tree';

const labelOf = (token: number): string => lectureWords[token];
const textOf = (trace: SearchTrace, id: number): string => tokensTo(trace, id).map(labelOf).join(' ');

async function runLecture(width: number, normalize: boolean): Promise<Searched> {
  const [beam, greedy] = await Promise.all([width, 1].map(searchLecture));
  const texts = new Map(beam.finalists.map((id) => [id, textOf(beam, id)]));
  return { settings: { width, normalize }, beam, greedy, texts, greedyText: textOf(greedy, greedy.winner) };
}

function Figures({ searched }: { searched: Searched }): ReactNode {
  const view = useTree(searched, labelOf);
  return (
    <>
      <TreePanel {...{ searched, view }} />
      <FinalistsPanel searched={searched} selected={view.selected.id} />
    </>
  );
}

/** Stands where the sentence form does, so that the controls below it stay put. */
export function LectureNote(): ReactNode {
  const text = messages.search.lecture;
  return (
    <div className="row">
      <button onClick={() => searchLink.change({ preset: undefined })}>{text.leave}</button>
      <p>{text.note}</p>
    </div>
  );
}

/** The lecture's example, from a table of scores instead of a model. */
export function LectureSearch(): ReactNode {
  const { width, normalize } = useSettings();
  const { latest } = useResult(
    useCallback(() => runLecture(Math.min(width, LECTURE_WIDTH), normalize), [width, normalize]),
  );
  return latest && <Figures searched={latest} />;
}
