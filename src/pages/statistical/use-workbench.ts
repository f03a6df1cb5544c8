/** The system that the link asks for, and its training. */
import { useMemo } from 'react';
import type { Pair } from '../../corpus/corpus';
import type { WordProgress } from '../../statistical/word/system';
import type { SentenceView } from '../../statistical/word/views';
import { corpusHandle } from '../../state/aligner';
import { useCorpusSource } from '../../state/corpus';
import { chineseExamples } from '../../state/examples';
import type { Glosses } from '../../state/glosses';
import { useSavedSystem } from '../../state/systems';
import { Job, useJobFor, type Context, type JobView } from '../../state/job';
import type { WorkbenchHandle, WorkbenchSummary } from '../../services/statistical/workbench';
import { worker } from './worker';

/** What every stage is given. */
export interface StageProps {
  handle: WorkbenchHandle;
  summary: WorkbenchSummary;
  sentence: string;
  reference?: string;
  view: SentenceView;
  glosses: Glosses;
}

/** Training cannot hear other calls, so the worker is stopped when another system is wanted. */
const opening = new Job(
  (handle: WorkbenchHandle, { report }: Context<WordProgress>) =>
    worker.call((api) => api.open(handle, report)),
  { worker },
);

export interface Training {
  handle: WorkbenchHandle;
  job: JobView<WorkbenchSummary, WordProgress>;
}

/** A saved system opens, and a generated corpus trains, at once. The user's own corpus waits for Train. */
export function useWorkbench(): Training {
  const source = useCorpusSource();
  const { saved } = useSavedSystem('word');
  const handle = useMemo(
    () => ({ id: `${corpusHandle(source).id} ${saved?.id}`, source, saved }),
    [source, saved],
  );
  return { handle, job: useJobFor(opening, handle, Boolean(saved) || source.kind === 'generated') };
}

/** Sentences that suit the system, the one to open on first. */
export function examplesOf({ examples, isChineseToEnglish, record }: WorkbenchSummary): Pair[] {
  const everyday = isChineseToEnglish && !record.corpus.generator ? chineseExamples : [];
  return [...everyday.map(({ source, reference }) => ({ source, target: reference })), ...examples];
}
