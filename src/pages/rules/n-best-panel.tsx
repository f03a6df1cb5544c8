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

export function NBestPanel({ translations, weights, rank, onRank }: Props): ReactNode {
  const { derive: text, features: names, number } = messages.rules;
  const columns = [text.columns.translation, text.columns.score, ...FEATURE_NAMES.map((name) => names[name])];
  const numbers = (values: readonly number[]): ReactNode =>
    values.map((value, at) => (
      <td key={at} className="number">
        {number(value)}
      </td>
    ));
  return (
    <Panel
      id="n-best"
      title={text.nBestTitle}
      numbers={() => ({
        columns,
        rows: [
          ...translations.map((each) => [each.text, each.score, ...each.features]),
          [text.weight, null, ...weights],
        ],
      })}
    >
      <p className="note">{text.nBestNote}</p>
      <Scroller label={text.nBestTitle}>
        <table className="derivation-list" data-testid="n-best">
          <thead>
            <tr>
              {columns.map((name, at) => (
                <th key={name} scope="col" className={at > 0 ? 'number' : undefined}>
                  {name}
                </th>
              ))}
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
                {numbers([each.score, ...each.features])}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {text.weight}
              </th>
              {numbers(weights)}
            </tr>
          </tfoot>
        </table>
      </Scroller>
    </Panel>
  );
}
