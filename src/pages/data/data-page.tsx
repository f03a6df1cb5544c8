import { useReducer, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useCorpusSource } from '../../state/corpus';
import { CorpusDownloads, DownloadStatus } from '../shared/corpus-downloads';
import { CorpusSelect } from '../shared/corpus-select';
import { FileButton, PageDrop } from '../../ui/files';
import { resetLink } from '../../state/link';
import { Menu } from '../../ui/menu';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { CorpusSettings } from './corpus-settings';
import { CorpusView } from './corpus-view';
import './data.css';
import { ImportPanel, type Draft } from './import-panel';
import { PastePanel } from './paste-panel';

export function DataPage(): ReactNode {
  const text = messages.data;
  const source = useCorpusSource();
  const [resets, countReset] = useReducer((count: number) => count + 1, 0);
  /** An import covers the corpus that was current when it began, until another is chosen. */
  const [covering, setCovering] = useState<{ over: unknown; draft?: Draft; key: number }>();
  if (covering && covering.over !== source) setCovering(undefined);
  const begin = (draft?: Draft): void => setCovering({ over: source, draft, key: (covering?.key ?? 0) + 1 });
  const open = (files: File[]): void => begin({ files });
  const close = (): void => setCovering(undefined);
  const reset = (): void => {
    resetLink();
    close();
    countReset();
  };

  return (
    <div className="page data-page">
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton onReset={reset} />
      </PageHeading>
      <div className="toolbar">
        <CorpusSelect label={text.corpus} />
        <Menu label={messages.corpus.download.menu}>
          <CorpusDownloads statusElsewhere />
        </Menu>
        <FileButton label={text.openFiles} multiple onFiles={open} />
        <button className="quiet" onClick={() => begin()}>
          {text.paste.button}
        </button>
        {source.kind === 'files' && !covering && (
          <CorpusSettings source={source} onReread={() => begin(source)} />
        )}
        {!covering && (
          <PageLink className="button primary push" to="/train">
            {text.train}
          </PageLink>
        )}
      </div>
      <DownloadStatus />
      {!covering && <CorpusView key={resets} source={source} />}
      {covering?.draft && <ImportPanel key={covering.key} draft={covering.draft} onClose={close} />}
      {covering && !covering.draft && <PastePanel onFiles={open} onClose={close} />}
      <PageDrop label={text.drop} onFiles={open} />
    </div>
  );
}
