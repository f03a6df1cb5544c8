import { Suspense, useEffect, type ReactNode } from 'react';
import { messages } from '../messages';
import { useCorpusIsMissing } from '../ui/corpus';
import { releaseFocus } from '../ui/focus';
import { useLink } from '../ui/link';
import { useModel, useModels } from '../ui/models';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';
import { PageLink } from '../ui/page-link';
import { Boundary } from '../ui/panel';
import { LanguageButton, LanguageNotice } from './language-button';
import { ModelMenu } from './model-menu';
import { Navigation } from './navigation';
import { routes } from './routes';
import './shell.css';
import { StorageNotice } from './storage-notice';
import { ThemeButton } from './theme-button';

function NotFound(): ReactNode {
  const text = messages.ui.navigation;
  return (
    <PageHeading title={text.notFound} intro={text.notFoundHint}>
      <PageLink to="/">{text.home}</PageLink>
    </PageHeading>
  );
}

export function Shell(): ReactNode {
  const { appName, model } = messages.ui;
  const path = useLink((link) => link.path);
  const route = routes.find((candidate) => candidate.path === path);
  const Page = route?.Page ?? NotFound;
  const { model: current, missing } = useModel();
  const corpusIsMissing = useCorpusIsMissing();
  const openError = useModels((state) => state.error);

  useEffect(() => {
    document.title = route && route.path !== '/' ? `${messages[route.area].name} · ${appName}` : appName;
    useModels.setState({ error: undefined });
  }, [route, appName]);

  useEffect(() => {
    const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing) releaseFocus();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <header className="top-bar">
        <PageLink className="brand" to="/">
          <img src="icon.svg" alt="" width={22} height={22} />
          <span>{appName}</span>
        </PageLink>
        <Navigation current={route} />
        <ModelMenu key={current.id} />
        <LanguageButton />
        <ThemeButton />
      </header>
      <main className="page">
        <Notice error>{openError}</Notice>
        <Notice>{missing && model.missing}</Notice>
        <Notice>{corpusIsMissing && messages.ui.missingCorpus}</Notice>
        <StorageNotice />
        <LanguageNotice />
        <Boundary key={path}>
          <Suspense>
            <Page />
          </Suspense>
        </Boundary>
      </main>
    </>
  );
}
