import { useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import { addFirstAnswers } from '../../state/first-answers';
import { useJob } from '../../state/job';
import { useDeleted, useLibrary } from '../../state/library';
import { go, resetLink, useLinked } from '../../state/link';
import { outsideLink } from '../../state/links/outside';
import { fileChanges, openingFiles } from '../../state/outside';
import { FileButton, PageDrop } from '../../ui/files';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { FileNote } from './file-note';
import { OutsidePanels } from './outside-panels';
import { TokenForm } from './token-form';
import { Toolbar } from './toolbar';
import { useAligners, useOutside, useOutsideFile } from './use-outside';
import '../heads/heads-page.css';
import './outside.css';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

const open = (files: File[]): void => void openingFiles.start(files);

/** The file is what the page is about, as a model is elsewhere, so it stays. */
function reset(): void {
  const { file, data } = outsideLink.read();
  resetLink();
  go(outsideLink.to({ file, data }), 'replace');
}

function MissingFile(): ReactNode {
  const { library, outside, ui, figures } = messages;
  const deleted = useDeleted(useLinked(outsideLink, 'file'));
  if (!useLibrary(({ isRead }) => isRead)) return <Notice>{library.unread}</Notice>;
  return (
    <div className="stays" data-testid="missing-attention">
      <Notice>
        <div className="row">
          <p>{deleted ? <bdi>{library.wasDeleted(deleted.name)}</bdi> : outside.missing}</p>
          {!deleted && <FileButton label={figures.sharing.open} onFiles={open} />}
          <button onClick={() => outsideLink.change(fileChanges(undefined))}>{ui.dismiss}</button>
        </div>
      </Notice>
    </div>
  );
}

export function OutsidePage(): ReactNode {
  const text = messages.outside;
  const { handle, item } = useOutsideFile();
  const { byName, aligners } = useAligners();
  const { shown, job, retry } = useOutside(handle, aligners);
  const isCurrent = shown && shown.handle.id === handle?.id;
  // A refusal is old news once another file is shown.
  useEffect(() => openingFiles.clear(({ status }) => status === 'failed'), [handle?.id]);
  return (
    <>
      <PageDrop label={text.drop} onFiles={open} />
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton onReset={reset} />
      </PageHeading>
      <Toolbar {...{ shown, open }} />
      <JobStatus job={useJob(openingFiles)} label={text.reading} canRetry={false} />
      {!handle && <MissingFile />}
      {!isCurrent && <JobStatus job={job} label={text.reading} />}
      {item && isCurrent && shown.study.lacks.length > 0 && (
        <TokenForm key={item.id} item={item} study={shown.study} />
      )}
      {shown && (
        <div className="page" aria-busy={job.pending}>
          <OutsidePanels {...shown} aligners={byName} retry={retry} />
        </div>
      )}
      {isCurrent && <FileNote {...shown} />}
    </>
  );
}
