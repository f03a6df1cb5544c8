import { useCallback, type ReactNode } from 'react';
import { sentenceNumbers } from '../../charts/bleu/numbers';
import { messages } from '../../messages';
import type { BleuSettings } from '../../metrics/bleu-settings';
import type { BleuStatistics } from '../../metrics/bleu-statistics';
import type { CorpusOverview, SentenceRow, SortKey } from '../../metrics/corpus-view';
import { NumberField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { useBounded, useLinked } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useResult } from '../../state/job';
import { scorer } from './corpus-run';
import { textChanges } from './link-texts';

const PAGE_SIZE = 20;
const SHOWN_LENGTH = 300;

const shorten = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;

function NumberCells({
  counts,
  bleu,
  chrf,
}: {
  counts: BleuStatistics;
  bleu: number;
  chrf: number;
}): ReactNode {
  const { count } = messages.ui;
  return [
    messages.bleu.decimals(bleu, 2),
    messages.bleu.decimals(chrf, 2),
    ...counts.matches.map((matches, index) => `${count(matches)}/${count(counts.totals[index])}`),
    count(counts.candidateLength),
    count(counts.referenceLength),
  ].map((value, index) => (
    <td key={index} className="number">
      {value}
    </td>
  ));
}

function Row({ row, settings }: { row: SentenceRow; settings: BleuSettings }): ReactNode {
  const { line, candidate, references } = row;
  const { empty } = messages.bleu.ngrams;
  const changes = {
    ...textChanges({ candidates: [candidate], references, off: [] }),
    mode: undefined,
    // A sentence takes the effective order unless the link turns it off.
    effective: settings.effectiveOrder || undefined,
    blank: references.some((reference) => !reference.trim()),
  };
  return (
    <tr data-line={line}>
      <td className="number">{messages.ui.count(line)}</td>
      <td className="bleu-row-text">
        <PageLink to={bleuLink} changes={changes} dir="auto">
          {shorten(candidate).trim() || empty}
        </PageLink>
        {references.map((reference, index) => (
          <p key={index} className="note" dir="auto">
            {shorten(reference).trim() || empty}
          </p>
        ))}
      </td>
      <NumberCells {...row} />
    </tr>
  );
}

function Pager({
  page,
  pages,
  onPage,
}: {
  page: number;
  pages: number;
  onPage(page: number): void;
}): ReactNode {
  const text = messages.bleu.corpus;
  return (
    <>
      <button
        className="icon-only"
        data-repeats
        aria-label={text.previous}
        disabled={page === 1}
        onClick={() => onPage(page - 1)}
      >
        <Icon name="back" />
      </button>
      <NumberField label={text.page} value={page} min={1} max={pages} onChange={onPage} />
      <button
        className="icon-only"
        data-repeats
        aria-label={text.next}
        disabled={page === pages}
        onClick={() => onPage(page + 1)}
      >
        <Icon name="forward" />
      </button>
    </>
  );
}

/** One page of the sentences, sorted in the worker. Its columns of counts add up to the corpus's. */
export function SentenceList({
  overview,
  settings,
  referenceNames,
}: {
  overview: CorpusOverview;
  referenceNames: string[];
  settings: BleuSettings;
}): ReactNode {
  const { corpus: text, grams } = messages.bleu;
  const { size, bleu, chrf } = overview;
  const pages = Math.ceil(size / PAGE_SIZE);
  const [page, setPage] = useBounded(bleuLink, 'page', 1, 1, pages);
  const sort = useLinked(bleuLink, 'sort');
  const descending = useLinked(bleuLink, 'descending');
  const first = (page - 1) * PAGE_SIZE;
  const {
    latest: rows,
    pending,
    error,
  } = useResult(
    useCallback(
      () => scorer.call((api) => api.rows({ sort, descending, first, count: PAGE_SIZE })),
      [sort, descending, first],
    ),
  );
  const sortable = (key: SortKey): ReactNode => (
    <th className="number" aria-sort={key === sort ? (descending ? 'descending' : 'ascending') : undefined}>
      <button
        className="quiet"
        onClick={() => bleuLink.change({ sort: key, descending: key === sort && !descending }, 'replace')}
      >
        {text.columns[key]}
        <span aria-hidden="true">{key === sort ? (descending ? '↓' : '↑') : '↕'}</span>
      </button>
    </th>
  );
  const summed = {
    ...bleu,
    matches: bleu.orders.map(({ matches }) => matches),
    totals: bleu.orders.map(({ total }) => total),
  };

  return (
    <Panel
      id="sentences"
      numbers={async () =>
        sentenceNumbers(
          await scorer.call((api) => api.rows({ sort, descending, first: 0, count: size })),
          referenceNames,
        )
      }
      title={text.listTitle}
      className="bleu-list"
      controls={
        <>
          <span className="note">{text.range(first + 1, Math.min(size, first + PAGE_SIZE), size)}</span>
          {pages > 1 && <Pager {...{ page, pages }} onPage={setPage} />}
        </>
      }
    >
      <p className="note">{text.listNote}</p>
      <Notice error>{error}</Notice>
      <Scroller label={text.sentences}>
        <table aria-busy={pending}>
          <thead>
            <tr>
              {sortable('line')}
              <th>{text.text}</th>
              {sortable('bleu')}
              {sortable('chrf')}
              {bleu.orders.map(({ order }) => (
                <th key={order} className="number">
                  {grams(order)}
                </th>
              ))}
              {sortable('length')}
              <th className="number">{text.referenceLength}</th>
            </tr>
          </thead>
          <tbody>
            {rows?.map((row) => (
              <Row key={row.line} {...{ row, settings }} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td />
              <th scope="row">{text.whole}</th>
              <NumberCells counts={summed} bleu={bleu.score} chrf={chrf.score} />
            </tr>
          </tfoot>
        </table>
      </Scroller>
    </Panel>
  );
}
