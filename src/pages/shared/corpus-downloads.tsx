/** One click for each corpus on offer. The download goes on when its menu closes. */
import { proxy } from 'comlink';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { sum } from '../../base/arrays';
import {
  BUNDLE_INDEX,
  bundleSchema,
  originOf,
  TATOEBA_EXPORTS,
  tatoebaOffers,
  type Offer,
} from '../../corpus/offers';
import { messages } from '../../messages';
import { Cancelled } from '../../workers/connect';
import { saveCorpus, storedSource } from '../../state/corpus';
import './corpus-downloads.css';
import { connectToCorpusWorker } from '../../state/corpus-worker';
import { Icon } from '../../ui/icon';
import { useItems } from '../../state/library';
import { changeLink } from '../../state/link';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { useResult } from '../../state/use-result';

const downloader = connectToCorpusWorker();
const useDownload = create<{ offer?: Offer; done?: number; error?: string }>(() => ({}));

function cancel(): void {
  downloader.stop();
  useDownload.setState({}, true);
}

async function start(offer: Offer): Promise<void> {
  downloader.stop();
  useDownload.setState({ offer, done: 0 }, true);
  const onProgress = proxy((done: number) => useDownload.setState({ done }));
  try {
    await saveCorpus(await downloader.call((api) => api.download(offer, document.baseURI, onProgress)));
    cancel();
  } catch (error) {
    if (!(error instanceof Cancelled)) useDownload.setState({ error: (error as Error).message });
  }
}

async function bundledOffers(): Promise<Offer[]> {
  return bundleSchema.parse(await (await fetch(BUNDLE_INDEX)).json()).corpora;
}

/** The progress of the download, or why it failed and how to fetch the file by hand. */
export function DownloadStatus(): ReactNode {
  const text = messages.corpus.download;
  const { offer, done, error } = useDownload();
  if (!offer) return null;
  if (!error)
    return (
      <Progress label={text.progress(offer.name)} done={done === 1 ? undefined : done} onCancel={cancel} />
    );
  const links = offer.files.map(({ name, address }) => ({ name, href: address, download: name }));
  const all = offer.pairs ? [...links, { name: text.current, href: TATOEBA_EXPORTS }] : links;
  return (
    <Notice error>
      <p>
        {error} {text.manual}
      </p>
      <div className="row">
        {all.map(({ name, ...link }) => (
          <a key={name} target="_blank" rel="noreferrer" {...link}>
            {name}
          </a>
        ))}
        <button className="quiet icon-only push" aria-label={text.dismiss} onClick={cancel}>
          <Icon name="close" />
        </button>
      </div>
    </Notice>
  );
}

function OfferButton({
  offer,
  closesMenu,
  showsCredit,
}: {
  offer: Offer;
  closesMenu: boolean;
  showsCredit?: boolean;
}): ReactNode {
  const text = messages.corpus.download;
  const kept = useItems('corpus').find((item) => storedSource(item).options?.origin === originOf(offer));
  const size = text.size(sum(offer.files.map(({ size }) => size)), offer.pairs);
  return (
    <button
      className={closesMenu || kept ? 'offer menu-item' : 'offer'}
      onClick={() => (kept ? changeLink({ corpus: kept.id }) : void start(offer))}
    >
      <bdi>{messages.ui.storedName(offer.name)}</bdi>
      <span className="note">{kept ? text.kept : size}</span>
      {showsCredit && <span className="note">{offer.options.credit}</span>}
    </button>
  );
}

/** With `statusElsewhere`, a choice closes the surrounding menu, and the page shows a `DownloadStatus` of its own. */
export function CorpusDownloads({ statusElsewhere = false }: { statusElsewhere?: boolean }): ReactNode {
  const { tatoeba, download } = messages.corpus;
  const { value: bundled = [] } = useResult(bundledOffers);
  return (
    <div className="corpus-downloads">
      {tatoebaOffers().map((offer) => (
        <OfferButton key={offer.name} offer={offer} closesMenu={statusElsewhere} />
      ))}
      <p className="note">{tatoeba.credit}</p>
      {bundled.length > 0 && <h3>{download.bundled}</h3>}
      {bundled.map((offer, index) => (
        <OfferButton key={index} offer={offer} closesMenu={statusElsewhere} showsCredit />
      ))}
      {!statusElsewhere && <DownloadStatus />}
    </div>
  );
}
