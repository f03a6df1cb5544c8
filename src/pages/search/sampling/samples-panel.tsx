import type { ReactNode } from 'react';
import { sum } from '../../../base/arrays';
import { messages } from '../../../messages';
import { finalScore, type SearchNode } from '../../../search/trace';
import type { FigureTable } from '../../../ui/figure-numbers';
import { Scroller } from '../../../ui/scroller';
import { Output } from '../output';
import { DrawnPanel, selectPrefix, type Drawing, type Samples } from './drawn-panel';

interface Row extends Pick<SearchNode, 'score' | 'depth' | 'fate'> {
  name: string;
  text: string;
  search?: 'greedy' | 'beam';
  /** A sample's. */
  drawn?: { id: number; draws: number; chance: number; firstPlace: number };
}

function rowsOf({ report: { greedy, beam, greedyText, texts, settings }, ends }: Samples): Row[] {
  const names = messages.search.searches;
  return [
    { ...greedy.nodes[greedy.winner], search: 'greedy', name: names.greedy, text: greedyText },
    {
      ...beam.nodes[beam.winner],
      search: 'beam',
      name: names.beam(settings.width),
      text: texts.get(beam.winner)!,
    },
    ...ends.map((end, at) => ({
      ...end,
      name: messages.sampling.samples.sample(at + 1),
      drawn: { ...end, firstPlace: 1 + ends.findIndex(({ text }) => text === end.text) },
    })),
  ];
}

function headings(): string[] {
  const { name, draws, chance } = messages.sampling.samples;
  const { raw, normalized } = messages.search.finalists;
  return [name, messages.figures.columns.output, draws, chance, raw, normalized];
}

function numbersOf(samples: Samples): FigureTable {
  return {
    columns: [...headings(), messages.figures.columns.status],
    rows: rowsOf(samples).map((row) => [
      ...[row.name, row.text, row.drawn?.draws, row.drawn?.chance, row.score, finalScore(row, true)],
      row.fate === 'finished' ? messages.figures.fates.finished : messages.search.unfinished,
    ]),
  };
}

function Table({ samples, selected }: { samples: Samples; selected?: number }): ReactNode {
  const { samples: text, percent } = messages.sampling;
  const { score, unfinished } = messages.search;
  const { trace, ends, settings } = samples;
  const rows = rowsOf(samples);
  const count = (isOne: (end: Samples['ends'][number]) => boolean): number =>
    sum(ends.filter(isOne).map(({ draws }) => draws));
  const [likeGreedy, likeBeam] = rows.slice(0, 2).map((row) => count((end) => end.text === row.text));
  const cutOff = count(({ fate }) => fate !== 'finished');
  const output = ({ text: written, fate }: Row): ReactNode => (
    <span>
      <Output text={written} /> {fate !== 'finished' && <span className="note">{unfinished}</span>}
    </span>
  );
  return (
    <>
      <p data-caption="samples">
        {text.matches(likeGreedy, likeBeam, settings.draws)}{' '}
        {cutOff > 0 && text.cutOff(cutOff, settings.stepLimit)}
      </p>
      <Scroller label={text.title}>
        <table className="search-table" data-table="samples">
          <thead>
            <tr>
              {headings().map((heading, column) => (
                <th key={column} className={column > 1 ? 'number' : undefined}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ drawn, ...row }, at) => (
              <tr key={at} data-search={row.search} data-sample={drawn?.id}>
                <th scope="row">{row.name}</th>
                <td>
                  {drawn ? (
                    <button
                      className="quiet"
                      aria-pressed={drawn.id === selected}
                      onClick={() => selectPrefix(trace, drawn.id)}
                    >
                      {output(row)}
                    </button>
                  ) : (
                    output(row)
                  )}
                  {drawn && ends[drawn.firstPlace - 1].id !== drawn.id && (
                    <span className="note">{text.respelt(drawn.firstPlace)}</span>
                  )}
                </td>
                <td className="number">{drawn && `×${drawn.draws}`}</td>
                <td className="number">{drawn && percent(drawn.chance)}</td>
                <td className="number" data-score="raw">
                  {score(row.score, 3)}
                </td>
                <td className="number" data-score="normalized">
                  {score(finalScore(row, true), 3)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="note">{text.method}</p>
    </>
  );
}

/** The different samples with their scores, under what greedy and beam search wrote. */
export function SamplesPanel({ selected, ...drawing }: Drawing & { selected?: number }): ReactNode {
  const samples = drawing.job.latest;
  return (
    <DrawnPanel id="samples" title={messages.sampling.samples.title} numbers={numbersOf} {...drawing}>
      {samples && <Table {...{ samples, selected }} />}
    </DrawnPanel>
  );
}
