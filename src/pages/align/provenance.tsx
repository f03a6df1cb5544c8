import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { mainOfAligner } from '../../state/aligner';
import { corpusOf } from '../../state/sentence';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { trainLink } from '../../state/links/train';
import type { Bench } from './bench';

/** Says so when the network or the aligner learned from another corpus than the one that scores them. */
export function Provenance({
  listing,
  handle,
  summary: { trainedOn },
  network,
}: Bench & { network: ModelSummary }): ReactNode {
  const text = messages.align.against;
  const { name, checksum } = corpusOf(network);
  const shipped = mainOfAligner(handle.id);
  const alignerCorpus = trainedOn?.name ?? (shipped ? text.tatoeba[shipped] : text.unknownCorpus);
  const [otherModel, otherAligner] = [checksum, trainedOn?.checksum].map((each) => each !== listing.checksum);
  if (!otherModel && !otherAligner) return null;
  return (
    <Notice>
      {otherAligner && `${text.otherAligner(alignerCorpus)} `}
      {otherModel && (
        <>
          {text.otherModel(name)} <PageLink to={trainLink}>{text.trainHere}</PageLink>
        </>
      )}
    </Notice>
  );
}
