import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { itemKinds, sizeOf } from '../../storage/item';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { useLibrary } from '../../state/library';
import { Notice } from '../../ui/notice';
import { PageHeading } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { homes, ItemRow } from './item-row';
import './library.css';
import { cancelTransfer, exportItems, importFiles, useTransfer } from './transfer';

export function LibraryPage(): ReactNode {
  const text = messages.library;
  const items = useLibrary((library) => library.items);
  const { working, error, done } = useTransfer();
  return (
    <>
      <PageDrop label={text.drop} onFiles={(files) => void importFiles(files)} />
      <PageHeading title={text.title} intro={text.intro} />
      <div className="row">
        <FileButton
          label={text.import}
          multiple
          disabled={working}
          onFiles={(files) => void importFiles(files)}
        />
        <button
          disabled={working || items.length === 0}
          onClick={() => void exportItems(text.everything, items)}
        >
          <Icon name="download" />
          {text.exportAll}
        </button>
        <span className="note" data-space>
          {text.spaceUsed(items.length, text.size(sum(items.map(sizeOf))))}
        </span>
      </div>
      {working && <Progress label={text.working} onCancel={cancelTransfer} />}
      <Notice error>{error}</Notice>
      <Notice>{done}</Notice>
      <div className="columns library">
        {itemKinds.map((kind) => {
          const listed = items.filter((item) => item.kind === kind);
          return (
            <Panel key={kind} title={text.kinds[kind]}>
              {listed.length === 0 && (
                <p className="note">
                  {text.none} <PageLink to={homes[kind]}>{text.make[kind]}</PageLink>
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
