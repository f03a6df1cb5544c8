import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { FEATURE_NAMES } from '../../statistical/hiero/features';
import type { HieroTranslation } from '../../statistical/hiero/hiero';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';

interface Props {
  translations: HieroTranslation[];
  weights: number[];
  rank: number;
  onRank(rank: number): void;
}

/** The chosen translation's score, feature by feature. */
function ScoreTable({ translations, weights, rank }: Omit<Props, 'onRank'>): ReactNode {
  const { derive: text, features: names, number } = messages.rules;
  const [best, chosen] = [translations[0], translations[rank]];
  const headings = [text.columns.value, text.columns.weight, text.columns.product];
  const cells = (...values: (number | undefined)[]): ReactNode =>
    values.slice(0, rank > 0 ? undefined : -1).map((value, at) => (
      <td key={at} className="number">
        {value !== undefined && number(value)}
      </td>
    ));
  return (
    <table className="feature-table">
      <thead>
        <tr>
          <th scope="col">{text.columns.feature}</th>
          {[...headings, ...(rank > 0 ? [text.columns.behind] : [])].map((name) => (
            <th key={name} scope="col" className="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chosen.features.map((value, at) => (
          <tr key={at}>
            <th scope="row">{names[FEATURE_NAMES[at]]}</th>
            {cells(value, weights[at], value * weights[at], (value - best.features[at]) * weights[at])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.columns.score}</th>
          {cells(undefined, undefined, chosen.score, chosen.score - best.score)}
        </tr>
      </tfoot>
    </table>
  );
}

export function NBestPanel({ translations, weights, rank, onRank }: Props): ReactNode {
  const { derive: text, features: names, number } = messages.rules;
  return (
    <Panel
      id="n-best"
      title={text.nBestTitle}
      numbers={() => ({
        columns: [text.columns.translation, text.columns.score, ...FEATURE_NAMES.map((name) => names[name])],
        rows: [
          ...translations.map((each) => [each.text, each.score, ...each.features]),
          [text.columns.weight, null, ...weights],
        ],
      })}
    >
      <p className="note">{text.nBestNote}</p>
      <div className="n-best-columns">
        <table className="derivation-list" data-testid="n-best">
          <thead>
            <tr>
              <th scope="col">{text.columns.translation}</th>
              <th scope="col" className="number">
                {text.columns.score}
              </th>
            </tr>
          </thead>
          <tbody>
            {translations.map((each, index) => (
              <tr key={index} aria-current={index === rank || undefined}>
                <th scope="row">
                  <button className="quiet target" onClick={() => onRank(index)}>
                    {each.text}
                  </button>
                </th>
                <td className="number">{number(each.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Scroller label={text.columns.feature}>
          <ScoreTable {...{ translations, weights, rank }} />
        </Scroller>
      </div>
    </Panel>
  );
}
