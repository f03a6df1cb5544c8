import { useCallback, useEffect, type ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { itemKinds, sizeOf } from '../../storage/item';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { onDeleted, useLibrary } from '../../state/library';
import { JobStatus } from '../../ui/job-status';
import { useJob, useResult } from '../../state/job';
import { Notice } from '../../ui/notice';
import { PageHeading } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { ItemRow } from './item-row';
import './library.css';
import { places } from './places';
import { exporting, importing } from './transfer';

/** Whether the browser may clear the library by itself. Over plain http it cannot be asked, and may. */
function Keeping(): ReactNode {
  const { value: isPersistent, pending } = useResult(
    useCallback(async () => navigator.storage?.persisted(), []),
  );
  const keeping = isPersistent ? 'persistent' : 'evictable';
  return (
    !pending && (
      <p className="note" data-keeping={keeping}>
        {messages.library.keeping[keeping]}
      </p>
    )
  );
}

export function LibraryPage(): ReactNode {
  const text = messages.library;
  const items = useLibrary((library) => library.items);
  const isRead = useLibrary((library) => library.isRead);
  const [imported, exported] = [useJob(importing), useJob(exporting)];
  const working = imported.pending || exported.pending;
  // The count of an import holds only until something is deleted, or the page is left.
  useEffect(() => {
    const forget = (): void => importing.clear(({ status }) => status === 'done');
    const unsubscribe = onDeleted(forget);
    return () => (unsubscribe(), forget());
  }, []);
  return (
    <>
      <PageDrop label={text.drop} onFiles={(files) => void importing.start(files)} />
      <PageHeading title={text.title} intro={text.intro} />
      <div className="row">
        <FileButton
          label={text.import}
          multiple
          disabled={working}
          onFiles={(files) => void importing.start(files)}
        />
        <button
          disabled={working || items.length === 0}
          onClick={() => void exporting.start({ name: text.everything, items })}
        >
          <Icon name="download" />
          {text.exportAll}
        </button>
        <span className="note" data-space>
          {text.spaceUsed(items.length, text.size(sum(items.map(sizeOf))))}
        </span>
      </div>
      {items.length > 0 && <Keeping />}
      <JobStatus job={imported} label={text.working} canRetry={false} />
      <JobStatus job={exported} label={text.working} />
      <Notice>{isRead ? imported.value?.() : text.unread}</Notice>
      <div className="columns library">
        {itemKinds.map((kind) => {
          const listed = items.filter((item) => item.kind === kind);
          return (
            <Panel key={kind} title={text.kinds[kind]}>
              {listed.length === 0 && (
                <p className="note">
                  {text.none} <PageLink to={places[kind].madeOn}>{text.make[kind]}</PageLink>
                </p>
              )}
              <ul>
                {listed.map((item) => (
                  <ItemRow key={item.id} item={item} />
                ))}
              </ul>
            </Panel>
          );
        })}
      </div>
    </>
  );
}
