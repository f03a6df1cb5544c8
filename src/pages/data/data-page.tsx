import { useReducer, type ReactNode } from 'react';
import { messages } from '../../messages';
import { addFirstAnswers } from '../../state/first-answers';
import { useCorpusSource } from '../../state/corpus';
import { CorpusDownloads, DownloadStatus } from '../shared/corpus-downloads';
import { openDraft, previewFiles, useCorpusDraft } from '../shared/corpus-draft';
import { CorpusSelect } from '../shared/corpus-select';
import { FileButton, PageDrop } from '../../ui/files';
import { resetLink, returnTo } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { Menu } from '../../ui/menu';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { CorpusSettings } from './corpus-settings';
import { CorpusView } from './corpus-view';
import './data.css';
import { ImportPanel } from './import-panel';
import { PastePanel } from './paste-panel';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

export function DataPage(): ReactNode {
  const text = messages.data;
  const source = useCorpusSource();
  const [resets, countReset] = useReducer((count: number) => count + 1, 0);
  const draft = useCorpusDraft(({ open }) => open);
  const reset = (): void => {
    resetLink();
    openDraft(undefined);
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
          <CorpusDownloads />
        </Menu>
        <FileButton label={text.openFiles} multiple onFiles={previewFiles} />
        <button className="quiet" onClick={() => openDraft('paste')}>
          {text.paste.button}
        </button>
        {source.kind === 'files' && !draft && <CorpusSettings source={source} />}
        {!draft && (
          <PageLink
            className="button primary push"
            to={trainLink}
            changes={{ ...trainLink.read(returnTo(trainLink.path)), run: undefined }}
          >
            {text.train}
          </PageLink>
        )}
      </div>
      <DownloadStatus />
      {!draft ? (
        <CorpusView key={resets} source={source} />
      ) : draft === 'paste' ? (
        <PastePanel />
      ) : (
        <ImportPanel draft={draft} />
      )}
      <PageDrop label={text.drop} onFiles={previewFiles} />
    </div>
  );
}
