/** The system that the link asks for, and its training. */
import { proxy } from 'comlink';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Pair } from '../../corpus/corpus';
import type { WordProgress } from '../../statistical/word/system';
import type { SentenceView } from '../../statistical/word/views';
import { randomId } from '../../storage/item';
import { useCorpusSource } from '../../ui/corpus';
import { chineseExamples } from '../../ui/examples';
import type { Glosses } from '../../ui/glosses';
import { useSavedSystem } from '../../ui/systems';
import type { WorkbenchHandle, WorkbenchSummary } from '../../workers/statistical/workbench';
import { useAnswer, worker, type Api } from './worker';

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
/** By handle: true once Train was pressed, false once Cancel was. */
const useOrders = create<Record<string, boolean>>(() => ({}));
let workingOn: string | undefined;

function useHandle(): WorkbenchHandle {
  const source = useCorpusSource();
  const { saved } = useSavedSystem('word');
  return useMemo(() => {
    if (!sourceIds.has(source)) sourceIds.set(source, randomId());
    return { id: `${sourceIds.get(source)} ${saved?.id}`, source, saved };
  }, [source, saved]);
}

export interface Training {
  handle: WorkbenchHandle;
  summary?: WorkbenchSummary;
  progress?: WordProgress;
  error?: string;
  running: boolean;
  start(): void;
  cancel(): void;
}

/** A saved system opens, and a generated corpus trains, at once. The user's own corpus waits for Train. */
export function useWorkbench(): Training {
  const handle = useHandle();
  const { id } = handle;
  const wanted =
    useOrders((orders) => orders[id]) ?? (Boolean(handle.saved) || handle.source.kind === 'generated');
  const [report, setReport] = useState<{ id: string; progress: WordProgress }>();
  // Training cannot hear other calls, so what is no longer wanted is stopped.
  useEffect(() => {
    if (workingOn !== id && worker.busy) worker.stop();
    workingOn = id;
  }, [id]);
  const open = useCallback(
    (api: Api) =>
      api.open(
        handle,
        proxy((progress: WordProgress) => setReport({ id: handle.id, progress })),
      ),
    [handle],
  );
  const { value, error, pending } = useAnswer(wanted ? open : undefined);
  return {
    handle,
    summary: value,
    progress: pending && report?.id === id ? report.progress : undefined,
    error,
    running: pending,
    start: () => useOrders.setState({ [id]: true }),
    cancel() {
      worker.stop();
      setReport(undefined);
      useOrders.setState({ [id]: false }, true);
    },
  };
}

/** Sentences that suit the system, the one to open on first. */
export function examplesOf({ examples, isChineseToEnglish, generator }: WorkbenchSummary): Pair[] {
  const everyday = isChineseToEnglish && !generator ? chineseExamples : [];
  return [...everyday.map(({ source, reference }) => ({ source, target: reference })), ...examples];
}
