/** The system that the link asks for, and its training. */
import { useEffect, useMemo } from 'react';
import type { Pair } from '../../corpus/corpus';
import type { WordProgress } from '../../statistical/word/system';
import type { SentenceView } from '../../statistical/word/views';
import { randomId } from '../../storage/item';
import { useCorpusSource } from '../../state/corpus';
import { chineseExamples } from '../../state/examples';
import type { Glosses } from '../../state/glosses';
import { useSavedSystem } from '../../state/systems';
import { createOpener, useOpening, type Opening } from '../../state/use-opening';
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

const sourceIds = new WeakMap<object, string>();
const opener = createOpener(
  worker,
  (api, handle: WorkbenchHandle, report: (progress: WordProgress) => void) => api.open(handle, report),
);
let workingOn: string | undefined;

function useHandle(): WorkbenchHandle {
  const source = useCorpusSource();
  const { saved } = useSavedSystem('word');
  return useMemo(() => {
    if (!sourceIds.has(source)) sourceIds.set(source, randomId());
    return { id: `${sourceIds.get(source)} ${saved?.id}`, source, saved };
  }, [source, saved]);
}

export interface Training extends Opening<WorkbenchSummary, WordProgress> {
  handle: WorkbenchHandle;
}

/** A saved system opens, and a generated corpus trains, at once. The user's own corpus waits for Train. */
export function useWorkbench(): Training {
  const handle = useHandle();
  const { id } = handle;
  // Training cannot hear other calls, so what is no longer wanted is stopped.
  useEffect(() => {
    if (workingOn !== id && worker.busy) worker.stop();
    workingOn = id;
  }, [id]);
  return {
    handle,
    ...useOpening(opener, handle, Boolean(handle.saved) || handle.source.kind === 'generated'),
  };
}

/** Sentences that suit the system, the one to open on first. */
export function examplesOf({ examples, isChineseToEnglish, record }: WorkbenchSummary): Pair[] {
  const everyday = isChineseToEnglish && !record.corpus.generator ? chineseExamples : [];
  return [...everyday.map(({ source, reference }) => ({ source, target: reference })), ...examples];
}
