import { Fragment, type ReactNode } from 'react';
import { messages } from '../../messages';
import { FEATURES, type Features } from '../../statistical/word/lattice';
import type { ScoredPath } from '../../statistical/word/translator';
import { Numbers, type FigureTable } from '../../ui/figure-numbers';
import { Scroller } from '../../ui/scroller';
import { roundedTerms } from './terms';

interface Props {
  weights: Features;
  paths: { id: string; name: string; scored: ScoredPath }[];
}

const COUNTED = new Set(['inserted', 'dropped', 'length']);

/** How the score of each path adds up: Σ weight × feature. */
export function ScoreTable({ weights, paths }: Props): ReactNode {
  const { features: names, columns, score, count } = messages.statistical;
  const terms = paths.map(({ scored }) => FEATURES.map((name) => weights[name] * scored.features[name]));
  const shown = terms.map(roundedTerms);
  const numbers = (): FigureTable => ({
    columns: [
      ...[columns.feature, columns.weight, ...paths.map(({ name }) => name)],
      ...paths.map(({ name }) => `${name} ${columns.weighted}`),
    ],
    rows: [
      ...FEATURES.map((feature, row) => [
        ...[names[feature], weights[feature], ...paths.map(({ scored }) => scored.features[feature])],
        ...terms.map((own) => own[row]),
      ]),
      [columns.total, '', ...[...paths, ...paths].map(({ scored }) => scored.score)],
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
              <Fragment key={id}>
                <th className="number">{name}</th>
                <th className="number">{columns.weighted}</th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {FEATURES.map((feature, row) => (
            <tr
              key={feature}
              data-feature={feature}
              className={weights[feature] === 0 ? 'pruned' : undefined}
            >
              <th scope="row">{names[feature]}</th>
              <td className="number">{score(weights[feature])}</td>
              {paths.map(({ id, scored }, at) => (
                <Fragment key={id}>
                  <td className="number" data-path={id}>
                    {(COUNTED.has(feature) ? count : score)(scored.features[feature])}
                  </td>
                  <td className="number term">{score(shown[at][row])}</td>
                </Fragment>
              ))}
            </tr>
          ))}
          <tr data-feature="total">
            <th scope="row" colSpan={2}>
              {columns.total}
            </th>
            {paths.map(({ id, scored }) => (
              <td key={id} className="number" colSpan={2} data-path={id}>
                {score(scored.score)}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </Scroller>
  );
}
