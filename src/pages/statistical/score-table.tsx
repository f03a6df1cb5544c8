import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { FEATURES, type Features } from '../../statistical/word/lattice';
import type { ScoredPath } from '../../statistical/word/translator';
import { Numbers, type FigureTable } from '../../ui/figure-numbers';
import { Scroller } from '../../ui/scroller';

interface Props {
  weights: Features;
  paths: { id: string; name: string; scored: ScoredPath }[];
}

const COUNTED = new Set(['inserted', 'dropped', 'length']);

/** How the score of each path adds up: Σ weight × feature. */
export function ScoreTable({ weights, paths }: Props): ReactNode {
  const { features: names, columns, score, count } = messages.statistical;
  const numbers = (): FigureTable => ({
    columns: [columns.feature, columns.weight, ...paths.map(({ name }) => name)],
    rows: [
      ...FEATURES.map((feature) => [
        names[feature],
        weights[feature],
        ...paths.map(({ scored }) => scored.features[feature]),
      ]),
      [columns.total, '', ...paths.map(({ scored }) => scored.score)],
    ],
  });
  return (
    <Scroller label={columns.total}>
      <Numbers of={numbers} />
      <table className="wide-table path-scores">
        <thead>
          <tr>
            <th>{columns.feature}</th>
            <th className="number">{columns.weight}</th>
            {paths.map(({ id, name }) => (
              <th key={id} className="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FEATURES.map((feature) => (
            <tr
              key={feature}
              data-feature={feature}
              className={weights[feature] === 0 ? 'pruned' : undefined}
            >
              <th scope="row">{names[feature]}</th>
              <td className="number">{score(weights[feature])}</td>
              {paths.map(({ id, scored }) => (
                <td key={id} className="number" data-path={id}>
                  {(COUNTED.has(feature) ? count : score)(scored.features[feature])}
                </td>
              ))}
            </tr>
          ))}
          <tr data-feature="total">
            <th scope="row" colSpan={2}>
              {columns.total}
            </th>
            {paths.map(({ id, scored }) => (
              <td key={id} className="number" data-path={id}>
                {score(scored.score)}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </Scroller>
  );
}
