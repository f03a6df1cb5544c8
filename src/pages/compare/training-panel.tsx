import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Selection } from './selection';
import { figureTableOf } from './tables';

/** What was left out of the test set, and what perhaps should have been. */
export function OverlapNotice({ study: { testSet }, trial }: Selection): ReactNode {
  const text = messages.compare.training;
  const { kept } = testSet;
  const unknown = trial.systems.filter(({ background }) => background && !background.complete);
  const notes = [
    ...(kept ? [text.leftOut(kept.of - kept.sentences.length, kept.of)] : []),
    ...(unknown.length > 0 ? [text.unknownOverlap(unknown.map(({ name }) => name))] : []),
  ];
  return <Notice>{notes.length > 0 && <span data-testid="overlap">{notes.join(' ')}</span>}</Notice>;
}

/** An experiment's runs all learn from its one corpus, so it has no such panel. */
export function TrainingPanel({ study, trial: { systems } }: Selection): ReactNode {
  const text = messages.compare.training;
  if (!systems.some(({ background }) => background)) return null;
  return (
    <Panel id="training" title={text.title} numbers={() => figureTableOf('training', study)}>
      <Scroller label={text.title}>
        <table className="compare-training">
          <thead>
            <tr>
              <th scope="col">{text.system}</th>
              <th scope="col">{text.trainedOn}</th>
              <th scope="col" className="number">
                {text.seen}
              </th>
            </tr>
          </thead>
          <tbody>
            {systems.map(({ name, background }, system) => (
              <tr key={system}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>
                  {background ? text.corpora(background.corpora, background.pairs) : text.file}
                  {background?.foreign && <p className="warning">{text.foreign(background.foreign.known)}</p>}
                </td>
                <td className="number">{text.seenCount(background?.seen ?? 0, background?.complete)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Panel>
  );
}
