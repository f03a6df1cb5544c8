import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { Occurrence, Phrase } from '../../neural/inspect/concordance';
import type { TrainingRecord } from '../../neural/model';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { useResult } from '../../state/job';
import type { ConcordanceApi } from '../../workers/concordance.worker';
import { Connection } from '../../workers/connect';
import { corpusHandle } from '../../state/aligner';
import { JobStatus } from '../../ui/job-status';

const FIRST_ROWS = 10;
const MOST_ROWS = 200;

const worker = new Connection<ConcordanceApi>(
  () => new Worker(new URL('../../workers/concordance.worker.ts', import.meta.url), { type: 'module' }),
);

function Row({ parts: [before, phrase, after], other, side }: Occurrence & Pick<Phrase, 'side'>): ReactNode {
  const marked = (
    <>
      {before}
      <mark>{phrase}</mark>
      {after}
    </>
  );
  return (
    <tr>
      <td className="source" dir="auto">
        {side === 'source' ? marked : other}
      </td>
      <td className="target" dir="auto">
        {side === 'target' ? marked : other}
      </td>
    </tr>
  );
}

interface Props {
  source: CorpusSource;
  /** Memoised. */
  phrase: Phrase;
  trainedOn: TrainingRecord['corpus'];
}

/** The pairs of a corpus that contain a phrase, with a warning unless it is the very corpus that the model learned. */
export function Occurrences({ source, phrase, trainedOn }: Props): ReactNode {
  const text = messages.attention.sentences;
  // The worker holds a whole corpus.
  useEffect(() => () => worker.stop(), []);
  const [expanded, setExpanded] = useState<Phrase>();
  const find = useCallback(
    (limit: number) => worker.call((api) => api.find(corpusHandle(source), phrase, limit)),
    [source, phrase],
  );
  const searching = useResult(
    useCallback(() => find(MOST_ROWS), [find]),
    { worker },
  );
  const found = searching.value;
  if (!found) return <JobStatus job={searching} label={text.searching} />;

  const rows = expanded === phrase ? found.shortest : found.shortest.slice(0, FIRST_ROWS);
  const isOwn = found.checksum === trainedOn.checksum;
  const spelling = phrase.words.join(
    phrase.cutting.script === 'han' || phrase.cutting.kind === 'characters' ? '' : ' ',
  );
  const tally = text.found(found.total, found.pairs, spelling, isOwn ? undefined : found.name);
  return (
    <>
      <Numbers
        of={async () => ({
          title: tally,
          columns: [text.columns.source, text.columns.target],
          rows: (await find(Infinity)).shortest.map(({ parts, other }) =>
            phrase.side === 'source' ? [parts.join(''), other] : [other, parts.join('')],
          ),
        })}
      />
      <Notice>{!isOwn && text.otherCorpus(found.name, trainedOn.name, trainedOn.pairs)}</Notice>
      <p data-caption="occurrences" data-total={found.total}>
        {tally} {rows.length < found.total && text.shortest(rows.length)}
      </p>
      {rows.length > 0 && (
        <table className="occurrences">
          <thead>
            <tr>
              <th>{text.columns.source}</th>
              <th>{text.columns.target}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Row key={index} {...row} side={phrase.side} />
            ))}
          </tbody>
        </table>
      )}
      {rows.length < found.shortest.length && (
        <div className="row">
          <button onClick={() => setExpanded(phrase)}>{text.more}</button>
        </div>
      )}
    </>
  );
}
