import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { addFirstAnswers } from '../../state/first-answers';
import { useDeleted } from '../../state/library';
import { resetLink, useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { Segmented } from '../../ui/fields';
import { PageDrop } from '../../ui/files';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import './compare.css';
import { addToAnalysis, ErrorsView } from './errors/errors-view';
import { AllNotes, KeptAnalysis } from './errors/opened';
import { ExperimentView } from './experiment-view';
import { adding, setFiles } from './files';
import { OwnReport } from './opened-report';
import { useReports } from './reports';
import { SystemsView } from './systems-view';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

/** A report that was opened from the library. What it compared may be gone, so it stands alone. */
function LibraryReport({ id }: { id: string }): ReactNode {
  const text = messages.compare.reports;
  const report = useReports().find((each) => each.id === id);
  const deleted = useDeleted(id);
  const absent = deleted ? messages.library.wasDeleted(deleted.name) : text.missing;
  return (
    <>
      <Notice>
        {report ? text.kept(report.name) : absent}{' '}
        <PageLink to={compareLink} changes={{ report: undefined }}>
          {report?.errors ? messages.errors.notes.leave : text.leave}
        </PageLink>
      </Notice>
      {report && (report.errors ? <KeptAnalysis report={report} /> : <OwnReport report={report} />)}
    </>
  );
}

const views = { experiments: ExperimentView, systems: SystemsView, errors: ErrorsView };

export function ComparePage(): ReactNode {
  const text = messages.compare;
  const [mode, report] = [useLinked(compareLink, 'mode'), useLinked(compareLink, 'report')];
  const notes = useLinked(compareLink, 'notes');
  const View = views[mode];
  const { title, intro } = mode === 'errors' ? messages.errors : text;
  const show = (next: typeof mode): void => compareLink.change({ mode: next, report: undefined });
  return (
    <>
      <PageDrop
        label={mode === 'errors' ? messages.errors.drop : text.systems.drop}
        onFiles={(files) => {
          if (mode === 'errors') return addToAnalysis(files);
          show('systems');
          void adding.start(files);
        }}
      />
      <PageHeading {...{ title, intro }}>
        <ResetButton
          onReset={() => {
            if (mode === 'systems' && !report) setFiles([]);
            resetLink();
          }}
        />
      </PageHeading>
      <div className="compare">
        {notes ? (
          <AllNotes id={notes} />
        ) : report ? (
          <LibraryReport id={report} />
        ) : (
          <>
            <Segmented label={text.mode} value={mode} options={text.modes} onChange={show} />
            <View />
          </>
        )}
      </div>
    </>
  );
}
