/** Says why a part of the app has not loaded, and offers the reload that gets it. */
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { announceRecovery, onRecovery } from '../base/download';
import { messages } from '../messages';
import { useLink } from '../state/link';
import { Notice } from '../ui/notice';
import { isMissingPart, onPartNews, reportPart } from '../workers/app-parts';
import { UpdateNotice } from './offline-control';
import { checkForUpdate, useOffline } from './offline-state';

/** `outdated` lasts until the reload, as no later part will load either. */
const useParts = create(() => ({ slow: 0, failed: false, outdated: false }));

onPartNews(async (news) => {
  if (news !== 'failed')
    return useParts.setState(({ slow }) => ({ slow: slow + (news === 'slow' ? 1 : -1) }));
  useParts.setState({ failed: true });
  await checkForUpdate();
  useParts.setState({ outdated: useOffline.getState().update !== undefined });
});
const forgetFailure = (): void => useParts.setState({ failed: false });
onRecovery(forgetFailure);
window.addEventListener('online', announceRecovery);
useLink.subscribe(({ path }, before) => path !== before.path && forgetFailure());

// The bundler throws this error on to whatever asked for the part, which shows its message.
window.addEventListener('vite:preloadError', ({ payload }) => {
  if (!isMissingPart(payload.message)) return;
  payload.message = messages.loading.missingPart;
  reportPart('failed');
});

/** With no such trouble it only offers a newer version, unless it is to be `quiet`. */
export function PartNotice({ quiet }: { quiet: boolean }): ReactNode {
  const text = messages.loading;
  const { slow, failed, outdated } = useParts();
  const trouble = outdated ? 'outdated' : failed ? 'failed' : slow > 0 && 'slow';
  if (!trouble) return !quiet && <UpdateNotice />;
  return (
    <div className="stays">
      <Notice>
        <div className="row" data-part={trouble}>
          {text.trouble[trouble]}
          <button onClick={() => location.reload()}>{outdated ? text.reloadToUpdate : text.reload}</button>
        </div>
      </Notice>
    </div>
  );
}
