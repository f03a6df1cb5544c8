import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from '../ui/icon';
import { anyPage, useLink } from '../state/link';
import { useModel } from '../state/models';
import { useEmbedded, viewAddress } from '../state/view';
import { useShowsModel } from './routes';

/** Under a figure that is shown alone: its model, and the way to the whole page. */
export function SoloBar(): ReactNode {
  const text = messages.figures;
  useLink();
  const showsModel = useShowsModel();
  const { model } = useModel();
  return useEmbedded() ? (
    <footer className="view-bar">
      <a className="push" href={viewAddress({ solo: undefined })} target="_blank">
        {text.openInApp}
      </a>
    </footer>
  ) : (
    <footer className="view-bar">
      {showsModel && (
        <span className="note">
          {messages.ui.model.label} <bdi>{messages.ui.storedName(model.name)}</bdi>
        </span>
      )}
      <button className="quiet push" onClick={() => anyPage.change({ present: true })}>
        <Icon name="present" />
        {messages.lecture.bar.present}
      </button>
      <button className="quiet" data-testid="leave-solo" onClick={() => anyPage.change({ solo: undefined })}>
        <Icon name="close" />
        {text.leaveSolo}
      </button>
    </footer>
  );
}
