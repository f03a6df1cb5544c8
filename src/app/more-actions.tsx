import type { ReactNode } from 'react';
import { messages } from '../messages';
import { AddViewButton } from '../pages/lecture/add-view-button';
import { PageLink } from '../ui/page-link';
import { CopyButton } from '../ui/share';
import { lectureLink } from '../state/links/lecture';
import { absolute, viewAddress } from '../state/view';
import { OfflineControl } from './offline-control';
import { switchTheme } from './theme-button';

/** What is too rare for the top bar itself. */
export function MoreActions(): ReactNode {
  const text = messages.lecture;
  return (
    <>
      <CopyButton
        className="menu-item"
        testId="copy-link"
        label={text.bar.copyLink}
        text={() => absolute(viewAddress())}
      />
      <AddViewButton />
      <PageLink className="menu-item" to={lectureLink.path}>
        {text.bar.lectures}
      </PageLink>
      <button className="menu-item narrow-only" onClick={switchTheme}>
        {messages.ui.theme}
      </button>
      <hr />
      <OfflineControl />
    </>
  );
}
