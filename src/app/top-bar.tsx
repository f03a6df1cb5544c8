import { lazy, Suspense, type ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from '../ui/icon';
import { anyPage } from '../state/link';
import { Menu } from '../ui/menu';
import { useModel } from '../state/models';
import { PageLink } from '../ui/page-link';
import { Boundary } from '../ui/panel';
import { LanguageButton } from './language';
import { ModelMenu } from './model-menu';
import { Navigation } from './navigation';
import { TargetLanguage } from './published/on-demand';
import { useShowsModel, type Route } from './routes';
import { ThemeButton } from './theme-button';

const MoreActions = lazy(async () => ({ default: (await import('./more-actions')).MoreActions }));

export function TopBar({ route, presenting }: { route?: Route; presenting: boolean }): ReactNode {
  const text = messages.lecture.bar;
  const { model } = useModel();
  const showsModel = useShowsModel();
  return (
    <header className="top-bar">
      <PageLink className="brand" to="/">
        <img src="icon.svg" alt="" width={22} height={22} />
        <span className="wide-only">{messages.ui.appName}</span>
      </PageLink>
      <Navigation current={route} />
      <ModelMenu key={model.id} isWanted={showsModel} />
      {showsModel && <TargetLanguage />}
      <div className="bar-actions">
        <button
          className="quiet"
          data-testid="present"
          aria-pressed={presenting}
          onClick={() => anyPage.change({ present: !presenting, lecture: undefined, slide: undefined })}
        >
          <Icon name="present" />
          <span className="wide-only">{text.present}</span>
        </button>
        <LanguageButton />
        <ThemeButton />
        <Menu icon="menu" label={text.more} testId="app-menu">
          <Boundary>
            <Suspense fallback={<p className="note">{messages.ui.loading}</p>}>
              <MoreActions />
            </Suspense>
          </Boundary>
        </Menu>
      </div>
    </header>
  );
}
