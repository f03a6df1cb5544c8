import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { messages } from '../messages';
import { CatchingUp } from '../pages/shared/catching-up';
import { releaseFocus } from '../state/focus';
import { anyPage, useLink, useLinked } from '../state/link';
import { useJob } from '../state/job';
import { modelFiles } from '../state/models';
import { JobStatus } from '../ui/job-status';
import { SharingNote } from '../ui/share';
import { PageHeading } from '../ui/page-heading';
import { PageLink } from '../ui/page-link';
import { Boundary } from '../ui/panel';
import { useBoxedFigure, useEmbedded, useVisit } from '../state/view';
import './shell.css';
import './display.css';
import './hall.css';
import { useArrival } from './arrival';
import { firstFigure } from './first-figure';
import { useFitFigure } from './fit-figure';
import { LanguageNotice } from './language';
import { LessonGuide } from './lesson-guide';
import { MissingItems } from './missing-items';
import { PartNotice } from './part-notice';
import { PublishedModels } from './published/on-demand';
import { routeAt } from './routes';
import { SoloBar } from './solo-bar';
import { StorageNotice } from './storage-notice';
import { TopBar } from './top-bar';
import { UndoNotice } from './undo-notice';

const Presenter = lazy(async () => ({ default: (await import('../pages/lecture/presenter')).Presenter }));
const OwnFiles = lazy(async () => ({ default: (await import('../pages/shared/own-files')).OwnFilesNotice }));
const sharingNote = (
  <Suspense>
    <OwnFiles />
  </Suspense>
);

/** The home page draws first. If the glossary cannot be fetched, `PartNotice` says so. */
const TermLayer = lazy(async () => {
  // A chart in a scroller comes a frame after the others, once it knows its width.
  if (useLink.getState().path === '/') await firstFigure('main:not(:has(.scroller:empty)) [data-figure]');
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return {
    default: (await import('../pages/glossary/term-layer').catch(() => undefined))?.TermLayer ?? (() => null),
  };
});

function NotFound(): ReactNode {
  const text = messages.ui.navigation;
  return (
    <PageHeading title={text.notFound} intro={text.notFoundHint}>
      <PageLink to="/">{text.home}</PageLink>
    </PageHeading>
  );
}

/** Escape goes back from a figure to its page. Otherwise, and in a lecture or an embed, it lets go of the pinned word. */
function onEscape({ key, isComposing }: KeyboardEvent): void {
  if (key !== 'Escape' || isComposing) return;
  const { solo, lecture, embed } = anyPage.read();
  if (solo && !lecture && !embed) anyPage.change({ solo: undefined });
  else releaseFocus();
}

/** `quiet` leaves out what would interrupt an audience. */
function Notices({ quiet }: { quiet: boolean }): ReactNode {
  return (
    <>
      <JobStatus job={useJob(modelFiles)} canRetry={false} />
      <MissingItems />
      <PublishedModels quiet={quiet} />
      <StorageNotice />
      <LanguageNotice />
      <PartNotice quiet={quiet} />
    </>
  );
}

export function Shell(): ReactNode {
  const path = useLink((link) => link.path);
  const route = routeAt(path);
  const Page = route?.Page ?? NotFound;
  const embedded = useEmbedded();
  const presenting = useLinked(anyPage, 'present') && !embedded;
  const [solo, sentence] = [useLinked(anyPage, 'solo'), useLinked(anyPage, 'sentence')];
  const boxed = useBoxedFigure();
  const model = useLinked(anyPage, 'model');
  const { restores, loading } = useVisit();
  const main = useRef<HTMLElement>(null);
  useFitFigure(
    main,
    solo && !embedded ? [path, solo, sentence, restores, presenting, loading].join() : undefined,
  );
  useArrival(main, solo || presenting ? [path, solo, sentence, model, restores].join() : undefined);

  const { appName } = messages.ui;
  const title = route && route.path !== '/' ? `${messages.pages[route.area].name} · ${appName}` : appName;
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => modelFiles.clear(({ status }) => status === 'failed'), [route, model]);
  useEffect(() => {
    const reporting = embedded && import('./embed-height').then((part) => part.reportHeight());
    return () => void (reporting && reporting.then((stop) => stop()));
  }, [embedded]);
  useEffect(() => {
    window.addEventListener('keydown', onEscape);
    return () => window.removeEventListener('keydown', onEscape);
  }, []);

  return (
    <SharingNote value={sharingNote}>
      <div
        data-present={presenting || undefined}
        data-solo={solo}
        className={embedded ? 'embedded' : undefined}
        data-box={boxed || undefined}
      >
        {!embedded && (
          <>
            <button className="skip" onClick={() => main.current!.focus()}>
              {messages.lecture.bar.skip}
            </button>
            <TopBar {...{ route, presenting }} />
            <LessonGuide />
          </>
        )}
        <main className={loading && solo ? 'page arriving' : 'page'} ref={main} tabIndex={solo ? 0 : -1}>
          <Notices quiet={presenting || embedded} />
          <Boundary key={`${path} ${restores}`}>
            <Suspense fallback={<span className="page-due" hidden />}>
              <Page />
            </Suspense>
          </Boundary>
        </main>
        {!presenting && <UndoNotice />}
        <CatchingUp />
        <Boundary>
          <Suspense>
            <TermLayer />
          </Suspense>
        </Boundary>
        <Boundary>
          <Suspense>{presenting ? <Presenter /> : (solo || embedded) && <SoloBar />}</Suspense>
        </Boundary>
      </div>
    </SharingNote>
  );
}
