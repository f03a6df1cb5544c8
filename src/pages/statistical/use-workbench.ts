/** The system that the link asks for, and its training. */
import { useEffect, useMemo } from 'react';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import type { SavedSystem } from '../../services/systems/saved';
import { isShippedSystem, shippedSystems } from '../../statistical/shipped';
import type { WordProgress } from '../../statistical/word/system';
import type { SentenceView } from '../../statistical/word/views';
import { corpusHandle } from '../../state/aligner';
import { useCorpusSource } from '../../state/corpus';
import { chineseExamples } from '../../state/examples';
import type { Glosses } from '../../state/glosses';
import { useLink } from '../../state/link';
import { carried, type Link } from '../../state/links/schema';
import { statisticalLink } from '../../state/links/statistical';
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

/** A link from before there was a shipped system means one trained here, unless it says nothing of the view. */
function impliedSystem({ parameters }: Link): string {
  const saysWhat = (name: string): boolean => !(name in carried) || name === 'sentence' || name === 'corpus';
  return [...parameters.keys()].some(saysWhat) ? 'word' : shippedSystems.word;
}

/** Writes the implied system into the link, or the first click would imply another. */
function useNamedSystem(): boolean {
  const implied = useLink((link) =>
    link.path === statisticalLink.path && !link.parameters.has('system') ? impliedSystem(link) : undefined,
  );
  // Naming every value spares those that are tied to the system.
  useEffect(
    () => void (implied && statisticalLink.change({ ...statisticalLink.read(), system: implied }, 'replace')),
    [implied],
  );
  return implied === undefined;
}

export function handleFor(source: CorpusSource, saved?: SavedSystem): WorkbenchHandle {
  return saved && isShippedSystem(saved.id)
    ? { id: saved.id, saved }
    : { id: `${corpusHandle(source).id} ${saved?.id}`, source, saved };
}

/** A saved system opens, and a generated corpus trains, at once. The user's own corpus waits for Train. */
export function useWorkbench(): Training {
  const source = useCorpusSource();
  const { saved } = useSavedSystem('word');
  const isNamed = useNamedSystem();
  const handle = useMemo(() => handleFor(source, saved), [source, saved]);
  const job = useJobFor(opening, isNamed ? handle : undefined, Boolean(saved) || source.kind === 'generated');
  return { handle, job: isNamed ? job : { ...job, status: 'running', pending: true } };
}

/** Sentences that suit the system, the one to open on first. */
export function examplesOf({ examples, isChineseToEnglish, record }: WorkbenchSummary): Pair[] {
  const everyday = isChineseToEnglish && !record.corpus.generator ? chineseExamples : [];
  return [...everyday.map(({ source, reference }) => ({ source, target: reference })), ...examples];
}
