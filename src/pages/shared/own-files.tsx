import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { hubNameOf } from '../../services/published/id';
import { isBundled } from '../../state/bundled';
import { useLibrary } from '../../state/library';
import { parseLink, useLink } from '../../state/link';
import { viewAddress } from '../../state/view';
import { Icon } from '../../ui/icon';
import { Notice } from '../../ui/notice';
import { exportItem } from '../library/transfer';

/** Warns that these addresses, by default the current view's, name things that only this browser has. It offers their files. */
export function OwnFilesNotice({ addresses }: { addresses?: string[] }): ReactNode {
  useLink();
  const named = (addresses ?? [viewAddress()]).flatMap((address) => [
    ...parseLink(address).parameters.values(),
  ]);
  const own = useLibrary(({ items }) => items).filter(
    // Whoever opens a link to a model of the hub is offered its download.
    // A lecture has its own link and file, which leave out its notes.
    ({ id, kind }) =>
      kind !== 'lecture' && !hubNameOf(id) && !isBundled(id) && named.some((value) => value.includes(id)),
  );
  return (
    <Notice>
      {own.length > 0 && (
        <div className="row" data-testid="own-files">
          {messages.figures.sharing.local}
          {own.map((item) => (
            <button key={item.id} onClick={() => exportItem(item)}>
              <Icon name="download" />
              <bdi>{messages.ui.storedName(item.name)}</bdi>
            </button>
          ))}
        </div>
      )}
    </Notice>
  );
}
