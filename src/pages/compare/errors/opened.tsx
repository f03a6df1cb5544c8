/** Draws a kept error analysis, or all of a model's notes. Neither needs the model. */
import { useMemo, type ReactNode } from 'react';
import { messages } from '../../../messages';
import { readErrorsFile, type Analysis } from '../../../services/compare/errors-file';
import { Job, useJobFor } from '../../../state/job';
import { useEntries } from '../../../state/kept-entries';
import { findItem, useDeleted, useLibrary } from '../../../state/library';
import { compareLink } from '../../../state/links/compare';
import { JobStatus } from '../../../ui/job-status';
import { Notice } from '../../../ui/notice';
import { PageLink } from '../../../ui/page-link';
import type { KeptReport } from '../reports';
import { isWrittenSet } from '../test-set';
import { CaseList, type Listing } from './case-list';
import './errors.css';
import { keptNotes, notesByModel, worstFirst } from './notes';
import { CausesPanel, LabelsPanel } from './tallies';

const KEPT_OPEN = 4;

const opening = new Job(
  async ({ file, name }: Pick<KeptReport, 'file' | 'name'>) => readErrorsFile(await file.text(), name),
  { keep: KEPT_OPEN },
);

function Panels(given: Omit<Listing, 'notes'>): ReactNode {
  const listing = { ...given, notes: useEntries(keptNotes) };
  return (
    <div className="errors-columns">
      <CaseList {...listing} />
      <div className="errors-tallies">
        <CausesPanel {...listing} />
        <LabelsPanel {...listing} />
      </div>
    </div>
  );
}

function Summary({ model, setting, background, size, sentences, chrf, bleu }: Analysis): ReactNode {
  const { summary: text, written } = messages.errors;
  const { storedName } = messages.ui;
  const { seen, complete, foreign } = background;
  const name = storedName(model.name);
  const warnings = [
    seen > 0 && text.seen(seen, size),
    sentences.length < size - seen && text.cut(sentences.length, size - seen),
    !complete && messages.compare.training.unknownOverlap([name]),
  ].filter(Boolean);
  return (
    <>
      <div className="compare-origin">
        <div className="row" data-testid="test-set">
          {isWrittenSet(setting.testSet) && <span className="compare-badge">{written.badge}</span>}
          <span className="note">
            {isWrittenSet(setting.testSet)
              ? written.about
              : messages.compare.systems.origin(setting.testSet, sentences.length)}{' '}
            {warnings.length > 0 && <span data-testid="overlap">{warnings.join(' ')}</span>}
          </span>
        </div>
      </div>
      <Notice>{foreign && text.foreign(foreign.known)}</Notice>
      <p
        className="compare-caption"
        data-caption="errors"
        data-chrf={chrf.score}
        data-bleu={bleu.score}
        title={`chrF ${chrf.signature}\nBLEU ${bleu.signature}`}
      >
        {text.caption(name, setting.width, sentences.length, chrf.score, bleu.score)}
      </p>
    </>
  );
}

function AnalysisView({ analysis }: { analysis: Analysis }): ReactNode {
  const { model: then, setting, sentences } = analysis;
  const name = useLibrary(() => findItem(then.id)?.name) ?? then.name;
  const model = useMemo(() => ({ id: then.id, name }), [then.id, name]);
  const cases = useMemo(
    () => worstFirst(sentences.map((each) => ({ ...each, ...setting }))),
    [sentences, setting],
  );
  return (
    <div className="compare-report">
      <Summary {...analysis} model={model} />
      <Panels {...{ model, cases }} isMixed={false} />
    </div>
  );
}

export function KeptAnalysis({ report: { id, file, name } }: { report: KeptReport }): ReactNode {
  const job = useJobFor(opening, { file, name });
  if (!job.value) return <JobStatus job={job} label={messages.ui.loading} canRetry={false} />;
  return <AnalysisView key={id} analysis={job.value} />;
}

/** `id` names an item of notes. The list is as it was on opening, so that a note that is emptied stays in view. */
export function AllNotes({ id }: { id: string }): ReactNode {
  const text = messages.errors.notes;
  const subject = useLibrary(() => keptNotes.open(findItem(id))?.subject);
  const deleted = useDeleted(id);
  const group = useMemo(() => {
    if (subject === undefined) return undefined;
    const found = notesByModel(keptNotes.read()).find(({ model }) => model.id === subject);
    return found ?? { model: { id: subject, name: findItem(id)!.name }, notes: [] };
  }, [id, subject]);
  const absent = deleted ? messages.library.wasDeleted(messages.ui.storedName(deleted.name)) : text.missing;
  return (
    <>
      <Notice>
        {group ? text.shown(messages.ui.storedName(group.model.name)) : absent}{' '}
        <PageLink to={compareLink} changes={{ mode: 'errors', notes: undefined }}>
          {text.leave}
        </PageLink>
      </Notice>
      {group && <Panels key={id} model={group.model} cases={group.notes} isMixed />}
    </>
  );
}
