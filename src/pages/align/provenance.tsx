/** Which corpus each figure's aligner and network learned from. */
import type { ReactNode } from 'react';
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { mainOfAligner } from '../../state/aligner';
import { corpusOf } from '../../state/sentence';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { trainLink } from '../../state/links/train';
import type { Bench } from './bench';

/** It stands inside a figure, so that the figure names its corpus when it is shown alone or exported. */
export function AlignerNote({
  handle,
  summary,
  pairs,
}: Pick<Bench, 'handle' | 'summary'> & { pairs?: number }): ReactNode {
  const { aligner: text, against, models } = messages.align;
  const { model, trainedOn, credit, skipped } = summary;
  const shipped = mainOfAligner(handle.id);
  return (
    <p className="note stays" data-aligner={model}>
      {trainedOn
        ? text.describe(models[model], trainedOn.pairs, trainedOn.name)
        : shipped
          ? text.describeShipped(models[model], against.tatoeba[shipped], pairs)
          : text.describeFile(models[model])}{' '}
      <span className="desk-only">{credit && messages.ui.storedName(credit)}</span>{' '}
      {skipped > 0 && text.skipped(skipped, MAX_SENTENCE_WORDS)}
    </p>
  );
}

/** Says so when the network or the aligner learned from another corpus than the one that scores them. */
export function Provenance({
  listing,
  handle,
  summary: { trainedOn },
  index,
  network,
}: Bench & { network: ModelSummary }): ReactNode {
  const text = messages.align.against;
  const { name, checksum } = corpusOf(network);
  const isAlone = useLinked(alignLink, 'solo') === 'against';
  const shipped = mainOfAligner(handle.id);
  const alignerCorpus = trainedOn?.name ?? (shipped ? text.tatoeba[shipped] : text.unknownCorpus);
  const [otherModel, otherAligner] = [checksum, trainedOn?.checksum].map((each) => each !== listing.checksum);
  // Alone, the figure shows one typed pair and no corpus, and the two did learn from the same.
  const isFair = isAlone && index === undefined && alignerCorpus === name;
  if (isFair || (!otherModel && !otherAligner)) return null;
  return (
    <Notice>
      {otherAligner && `${text.otherAligner(alignerCorpus)} `}
      {otherModel && (
        <>
          {text.otherModel(name)}{' '}
          <PageLink className="desk-only" to={trainLink}>
            {text.trainHere}
          </PageLink>
        </>
      )}
    </Notice>
  );
}
