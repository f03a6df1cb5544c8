import { useCallback, type ReactNode } from 'react';
import { PAGE_SIZE, type Marked } from '../../corpus/browse';
import { sides, type Side } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import type { FigureTable } from '../../ui/figure-numbers';
import { Icon } from '../../ui/icon';
import { useSetting } from '../../state/link';
import { dataLink } from '../../state/links/data';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useResult } from '../../state/job';
import { explorer } from './explorer';
import { showTokens } from './token-panels';

function Sentence({ pieces, side }: { pieces: Marked; side: Side }): ReactNode {
  return (
    <button
      className={`sentence ${side}`}
      dir="auto"
      title={messages.data.pairs.cutHint}
      onClick={() => showTokens(side, pieces.join(''))}
    >
      {pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
    </button>
  );
}

export function PairsPanel({ source }: { source: CorpusSource }): ReactNode {
  const text = messages.data.pairs;
  const [query, setQuery] = useSetting(dataLink, 'find', 'replace');
  const [part, setPart] = useSetting(dataLink, 'part', 'replace');
  const [page, setPage] = useSetting(dataLink, 'page', 'replace');
  const {
    latest: found,
    pending,
    error,
  } = useResult(
    useCallback(
      () => explorer.call((api) => api.browse(source, { query, part, page })),
      [source, query, part, page],
    ),
  );
  const first = found ? (found.page - 1) * PAGE_SIZE + 1 : 1;
  const last = first + (found?.pairs.length ?? 0) - 1;
  const numbers = async (): Promise<FigureTable> => ({
    columns: [text.part, ...sides.map((side) => messages.data.sides[side])],
    rows: (await explorer.call((api) => api.allFound(source, { query, part }))).map((pair) => [
      text.parts[pair.part],
      ...sides.map((side) => pair[side]),
    ]),
  });
  return (
    <Panel
      id="pairs"
      numbers={numbers}
      title={text.title}
      className="pairs-panel"
      controls={<Segmented label={text.part} value={part} options={text.parts} onChange={setPart} />}
    >
      <div className="row search-row" data-repeats>
        <input
          type="search"
          dir="auto"
          aria-label={text.search}
          placeholder={text.search}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <button
          className="icon-only"
          aria-label={text.previous}
          disabled={first === 1}
          onClick={() => setPage(found!.page - 1)}
        >
          <Icon name="back" />
        </button>
        <button
          className="icon-only"
          aria-label={text.next}
          disabled={!found || last >= found.total}
          onClick={() => setPage(found!.page + 1)}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Notice error>{error}</Notice>
      <Scroller label={text.title}>
        <table className="pairs" aria-busy={pending}>
          <thead>
            <tr>
              <th>{text.part}</th>
              {sides.map((side) => (
                <th key={side}>{messages.data.sides[side]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found?.pairs.map((pair) => (
              <tr key={pair.part + pair.number}>
                <td className="note">{text.parts[pair.part]}</td>
                {sides.map((side) => (
                  <td key={side}>
                    <Sentence pieces={pair[side]} side={side} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="note" role="status" data-found={found?.total}>
        {found && (found.total ? text.range(first, last, found.total) : text.none)}
      </p>
    </Panel>
  );
}
