import type { ReactNode } from 'react';
import { argmax, sum } from '../../../base/arrays';
import { messages } from '../../../messages';
import type { FigureTable } from '../../../ui/figure-numbers';
import { Scroller } from '../../../ui/scroller';
import { Output } from '../output';
import { DrawnPanel, selectPrefix, type Drawing, type Samples } from './drawn-panel';

const points = (chrf: number): string => messages.search.score(chrf, 1);

function numbersOf({ ends, risk }: Samples): FigureTable {
  const { risk: text, samples } = messages.sampling;
  return {
    columns: [
      samples.name,
      text.candidate,
      samples.draws,
      text.mean,
      ...ends.map((_, at) => text.against(at + 1)),
    ],
    rows: ends.map((end, row) => [
      samples.sample(row + 1),
      end.text,
      end.draws,
      risk.means[row],
      ...risk.chrf[row],
    ]),
  };
}

function verdict({ ends, risk: { winner, means } }: Samples): string {
  const text = messages.sampling.risk;
  if (ends.every((end) => end.text === ends[0].text)) return text.alone;
  if (means.some((mean, row) => mean === means[winner] && row !== winner)) return text.tied(winner + 1);
  const commonest = argmax(ends.map(({ draws }) => draws));
  const [own, most] = [ends[winner].draws, ends[commonest].draws];
  return own === most ? text.best(winner + 1) : text.rarer(winner + 1, own, commonest + 1, most);
}

/** The mean of one row, written out. */
function Working({ samples: { risk }, row }: { samples: Samples; row: number }): ReactNode {
  const weights = risk.weights[row];
  const terms = risk.chrf[row].flatMap((chrf, column) =>
    weights[column] === 0
      ? []
      : `${weights[column] > 1 ? `${weights[column]}\u00a0×\u00a0` : ''}${points(chrf)}`,
  );
  return (
    <p className="risk-working">
      {messages.sampling.risk.working(row + 1)}{' '}
      <span data-working={row}>
        ({terms.join(' + ')}) / {sum(weights)} = <b>{points(risk.means[row])}</b>
      </span>
    </p>
  );
}

function Table({ samples, selected }: { samples: Samples; selected?: number }): ReactNode {
  const text = messages.sampling.risk;
  const { trace, ends, risk } = samples;
  const chosen = ends.findIndex(({ id }) => id === selected);
  const worked = chosen < 0 ? risk.winner : chosen;
  return (
    <>
      <p data-caption="risk">{verdict(samples)}</p>
      <Scroller label={text.title}>
        <table className="search-table risk-table" data-table="risk">
          <thead>
            <tr>
              <th colSpan={2}>{text.candidate}</th>
              <th className="number">{text.mean}</th>
              {ends.map(({ id, draws }, column) => (
                <th key={id} className="against" aria-label={text.against(column + 1)}>
                  <b>{column + 1}</b>
                  <br />×{draws}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ends.map((end, row) => (
              <tr key={end.id} data-sample={end.id}>
                <th scope="row">{row + 1}</th>
                <td>
                  <button
                    className="quiet"
                    aria-pressed={row === worked}
                    onClick={() => selectPrefix(trace, end.id)}
                  >
                    <Output text={end.text} />
                  </button>
                </td>
                <td className="number" data-best={row === risk.winner || undefined}>
                  {row === risk.winner && <span className="place">{text.pick}</span>}{' '}
                  <span data-mean>{points(risk.means[row])}</span>
                </td>
                {risk.chrf[row].map((chrf, column) =>
                  risk.weights[row][column] === 0 ? (
                    <td key={column} className="against">
                      –
                    </td>
                  ) : (
                    <td
                      key={column}
                      className="against"
                      data-chrf={chrf}
                      style={{
                        background: `color-mix(in srgb, var(--kept) ${Math.round(0.3 * chrf)}%, var(--surface))`,
                      }}
                    >
                      {Math.round(chrf)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Working samples={samples} row={worked} />
      <p className="note">{text.method}</p>
    </>
  );
}

/** Minimum Bayes risk with its working: each sample's chrF against every other. */
export function RiskPanel({ selected, ...drawing }: Drawing & { selected?: number }): ReactNode {
  const samples = drawing.job.latest;
  return (
    <DrawnPanel id="risk" title={messages.sampling.risk.title} numbers={numbersOf} {...drawing}>
      {samples && <Table {...{ samples, selected }} />}
    </DrawnPanel>
  );
}
