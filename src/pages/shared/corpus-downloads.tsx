/** One click for each corpus on offer. The download goes on when its menu closes. */
import type { ReactNode } from 'react';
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
import { saveCorpus, storedSource } from '../../state/corpus';
import './corpus-downloads.css';
import { connectToCorpusWorker } from '../../state/corpus-worker';
import { Icon } from '../../ui/icon';
import { useItems } from '../../state/library';
import { anyPage } from '../../state/link';
import { JobStatus } from '../../ui/job-status';
import { Job, useJob, useResult, type Context } from '../../state/job';

const worker = connectToCorpusWorker();

const downloading = new Job(
  async (offer: Offer, { report }: Context<number>) => {
    await saveCorpus(await worker.call((api) => api.download(offer, document.baseURI, report)));
    worker.stop();
  },
  { worker },
);

async function bundledOffers(): Promise<Offer[]> {
  return bundleSchema.parse(await (await fetch(BUNDLE_INDEX)).json()).corpora;
}

/** The progress of the download, or why it failed and how to fetch the file by hand. */
export function DownloadStatus(): ReactNode {
  const text = messages.corpus.download;
  const job = useJob(downloading);
  const offer = downloading.runs.at(-1)?.input;
  if (!offer || job.status === 'cancelled') return null;
  const links = offer.files.map(({ name, address }) => ({ name, href: address, download: name }));
  const all = offer.pairs ? [...links, { name: text.current, href: TATOEBA_EXPORTS }] : links;
  return (
    <JobStatus
      job={{ ...job, progress: job.progress === 1 ? undefined : job.progress }}
      label={text.progress(offer.name)}
    >
      <p>{text.manual}</p>
      {all.map(({ name, ...link }) => (
        <a key={name} target="_blank" rel="noreferrer" {...link}>
          {name}
        </a>
      ))}
      <button className="quiet icon-only push" aria-label={text.dismiss} onClick={() => downloading.clear()}>
        <Icon name="close" />
      </button>
    </JobStatus>
  );
}

function OfferButton({ offer, showsCredit }: { offer: Offer; showsCredit?: boolean }): ReactNode {
  const text = messages.corpus.download;
  const kept = useItems('corpus').find((item) => storedSource(item).options?.origin === originOf(offer));
  const size = text.size(sum(offer.files.map(({ size }) => size)), offer.pairs);
  const take = (): void => {
    if (!kept) return void downloading.start(offer);
    downloading.clear();
    anyPage.change({ corpus: kept.id });
  };
  return (
    <button className="menu-item" onClick={take}>
      <bdi>{messages.ui.storedName(offer.name)}</bdi>
      <span className="note">{kept ? text.kept : size}</span>
      {showsCredit && <span className="note">{offer.options.credit}</span>}
    </button>
  );
}

/** The entries of a menu. The page shows a `DownloadStatus` of its own. */
export function CorpusDownloads(): ReactNode {
  const { tatoeba } = messages.corpus;
  const { value: bundled = [] } = useResult(bundledOffers);
  return (
    <div className="corpus-downloads">
      {tatoebaOffers().map((offer) => (
        <OfferButton key={offer.name} offer={offer} />
      ))}
      <p className="note">{tatoeba.credit}</p>
      {bundled.length > 0 && <h3>{messages.ui.bundled}</h3>}
      {bundled.map((offer, index) => (
        <OfferButton key={index} offer={offer} showsCredit />
      ))}
    </div>
  );
}
