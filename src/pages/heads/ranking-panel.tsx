import { useState, type ReactNode } from 'react';
import { surveyNumbers } from '../../charts/heads/numbers';
import { messages } from '../../messages';
import { isSameHead, type Head, type Shown, type Survey } from '../../neural/transformer/heads';
import { Panel } from '../../ui/panel';

const FIRST_SHOWN = 8;

interface Props {
  survey?: Survey;
  selected: Shown;
  select(head: Head): void;
  /** How the shares were measured. */
  children: ReactNode;
}

function Share({ value = 0 }: { value?: number }): ReactNode {
  return (
    <td>
      <span className="share-bar">
        <span className="number">{messages.ui.percent(value)}</span>
        <span>
          <span style={{ width: `${100 * value}%` }} />
        </span>
      </span>
    </td>
  );
}

/** The heads of cross-attention, by how often their largest weight lies on an IBM link. */
export function RankingPanel({ survey, selected, select, children }: Props): ReactNode {
  const text = messages.heads.ranking;
  const [showsAll, setShowsAll] = useState(false);
  if (!survey)
    return (
      <Panel title={text.title}>
        <p className="note">{children}</p>
      </Panel>
    );
  const ranked = survey.heads
    .filter(({ kind }) => kind === 'cross')
    .sort((a, b) => (b.shares.link ?? 0) - (a.shares.link ?? 0));
  return (
    <Panel
      id="ranking"
      title={text.title}
      numbers={() => surveyNumbers({ ...survey, heads: ranked }, 'cross')}
    >
      <table className="head-ranking">
        <thead>
          <tr>
            <th>{messages.heads.kindNames.cross}</th>
            <th>{text.writing}</th>
            <th>{text.reading}</th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? ranked : ranked.slice(0, FIRST_SHOWN)).map(({ shares, ...head }) => (
            <tr key={`${head.layer} ${head.head}`} data-ranked={`${head.layer + 1}-${head.head + 1}`}>
              <td>
                <button
                  className="quiet"
                  aria-pressed={isSameHead(head, selected)}
                  onClick={() => select(head)}
                >
                  {text.head(head.layer + 1, head.head + 1)}
                </button>
              </td>
              <Share value={shares.link} />
              <Share value={shares.readLink} />
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && ranked.length > FIRST_SHOWN && (
        <div className="row">
          <button onClick={() => setShowsAll(true)}>{text.all(ranked.length)}</button>
        </div>
      )}
      <p className="note">{children}</p>
    </Panel>
  );
}
