import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { lengthChangesWinner } from '../../search/contrasts';
import { finalScore, ranked, type SearchNode } from '../../search/trace';
import { isSameText } from '../../search/wording';
import type { FigureTable } from '../../ui/figure-numbers';
import { searchLink } from '../../state/links/search';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Output } from './output';
import type { Searched } from './use-tree';

/** The hypotheses that competed at the end, with their places by both scores. */
export function FinalistsPanel({ searched, selected }: { searched: Searched; selected: number }): ReactNode {
  const { finalists: text, score, unfinished } = messages.search;
  const { beam, texts, settings } = searched;
  const orders = { raw: ranked(beam, false), normalized: ranked(beam, true) };
  const changes = !isSameText(texts.get(orders.raw[0].id)!, texts.get(orders.normalized[0].id)!);
  const caption = changes ? text.changes : lengthChangesWinner(beam) ? text.respelt : text.holds;
  const cell = (node: SearchNode, by: keyof typeof orders): ReactNode => {
    const place = orders[by].indexOf(node) + 1;
    return (
      <td className="number" data-best={place === 1 || undefined}>
        <span data-score={by}>{score(finalScore(node, by === 'normalized'), 3)}</span>
        <span className="place">{text.place(place)}</span>
      </td>
    );
  };
  const numbers = (): FigureTable => ({
    columns: [text.hypothesis, text.length, text.raw, text.normalized, messages.figures.columns.status],
    rows: orders.raw.map((node) => [
      texts.get(node.id),
      node.depth,
      node.score,
      finalScore(node, true),
      node.fate === 'finished' ? messages.figures.fates.finished : unfinished,
    ]),
  });
  return (
    <Panel id="finalists" numbers={numbers} title={text.title}>
      <p data-winner-changes={changes}>{caption}</p>
      <Scroller label={text.title}>
        <table className="search-table" data-table="finalists">
          <thead>
            <tr>
              <th>{text.hypothesis}</th>
              <th className="number">{text.length}</th>
              <th className="number">{text.raw}</th>
              <th className="number">{text.normalized}</th>
            </tr>
          </thead>
          <tbody>
            {orders[settings.normalize ? 'normalized' : 'raw'].map((node) => (
              <tr key={node.id} data-finalist={node.id}>
                <td>
                  <button
                    className="quiet"
                    aria-pressed={node.id === selected}
                    onClick={() => searchLink.change({ node: node.id, frame: undefined }, 'replace')}
                  >
                    <Output text={texts.get(node.id)!} />
                    {node.fate !== 'finished' && <span className="note">{unfinished}</span>}
                  </button>
                </td>
                <td className="number">{node.depth}</td>
                {cell(node, 'raw')}
                {cell(node, 'normalized')}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Panel>
  );
}
