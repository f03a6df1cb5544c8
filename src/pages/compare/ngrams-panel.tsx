import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { NgramAdvantage } from '../../metrics/differences';
import { Panel } from '../../ui/panel';
import { leaderFirst, type Selection } from './selection';
import { figureTableOf } from './tables';

function NgramTable({
  name,
  rival,
  ngrams,
}: {
  name: string;
  rival: string;
  ngrams: NgramAdvantage[];
}): ReactNode {
  const text = messages.compare.ngrams;
  if (ngrams.length === 0) return <p className="note">{text.none(name, rival)}</p>;
  return (
    <table className="compare-ngrams">
      <caption>{text.heading(name)}</caption>
      <thead>
        <tr>
          <th scope="col">{text.ngram}</th>
          <th scope="col" className="number">
            {name}
          </th>
          <th scope="col" className="number">
            {rival}
          </th>
        </tr>
      </thead>
      <tbody>
        {ngrams.map(({ ngram, matches, rivalMatches }) => (
          <tr key={ngram}>
            <td className="target">
              <bdi>{ngram}</bdi>
            </td>
            <td className="number">{messages.ui.count(matches)}</td>
            <td className="number">{messages.ui.count(rivalMatches)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NgramsPanel({ study, trial, pair }: Selection): ReactNode {
  const text = messages.compare.ngrams;
  const [leader, other] = leaderFirst(pair).map(({ system, ngrams }) => ({
    name: trial.systems[system].name,
    ngrams,
  }));
  return (
    <Panel id="ngrams" numbers={() => figureTableOf('ngrams', study)} title={text.title}>
      <p className="note">{text.note}</p>
      <div className="columns compare-sides">
        <NgramTable {...leader} rival={other.name} />
        <NgramTable {...other} rival={leader.name} />
      </div>
    </Panel>
  );
}
