import { useCallback, useMemo, type ReactNode } from 'react';
import type { LinkMethod } from '../../alignment/aligner';
import { ATTENTION_STEPS } from '../../alignment/attention-links';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { scoreLinks } from '../../metrics/aer';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import type { ModelHandle } from '../../workers/inference/models';
import { useAligners } from './align-worker';
import type { Bench } from './bench';
import { useCorpusAttention } from './corpus-attention';
import { isScorable, type GoldPair } from './gold';

const MEASURES = ['aer', 'precision', 'recall'] as const;

interface Props extends Bench {
  pairs: GoldPair[];
  method: LinkMethod;
  /** Undefined if it has no attention. */
  model?: ModelHandle;
}

export function CorpusScores({ handle, listing, pairs: all, method, model }: Props): ReactNode {
  const { against: text, methods, decimals } = messages.align;
  const pairs = useMemo(() => all.filter(isScorable), [all]);
  const ibm = useAligners(useCallback((api) => api.alignAll(handle, pairs, method), [handle, pairs, method]));
  const attention = useCorpusAttention(model, pairs);
  const read = attention.links.filter((links) => links !== undefined).length;
  const isRead = read === pairs.length;
  // Every row is scored on the same pairs.
  const scored = [...pairs.keys()].filter((index) => attention.links[index] !== null);

  const row = (
    id: string,
    label: string,
    linksOf: false | undefined | ((index: number) => Link[]),
  ): ReactNode => {
    const score =
      linksOf &&
      scoreLinks(
        scored.map(linksOf),
        scored.map((index) => pairs[index].reference),
      );
    return (
      <tr key={id} data-scores={id}>
        <th scope="row">{label}</th>
        {MEASURES.map((measure) => (
          <td key={measure} className="number" data-measure={measure}>
            {score ? decimals(score[measure], 1) : '…'}
          </td>
        ))}
      </tr>
    );
  };

  return (
    <Panel title={text.corpus}>
      <Notice error>{ibm.error ?? attention.error}</Notice>
      <p className="note">
        {scored.length ? text.over(scored.length, listing.name) : text.noCorpusGold}{' '}
        {scored.length < pairs.length && text.leftOut(pairs.length - scored.length)}
      </p>
      {scored.length > 0 && (
        <table className="score-table">
          <thead>
            <tr>
              <th>{text.columns.system}</th>
              {MEASURES.map((measure) => (
                <th key={measure} className="number">
                  {text.columns[measure]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row('ibm', text.ibmBy(methods[method]), ibm.value && ((index) => ibm.value![index]))}
            {model &&
              ATTENTION_STEPS.map((step) =>
                row(step, text.attentionAt[step], isRead && ((index) => attention.links[index]![step])),
              )}
          </tbody>
        </table>
      )}
      {model &&
        !isRead &&
        (attention.paused ? (
          <div className="row">
            <button onClick={() => attention.setPaused(false)}>{text.resume}</button>
          </div>
        ) : (
          <Progress
            label={text.scoring}
            done={read / pairs.length}
            onCancel={() => attention.setPaused(true)}
          />
        ))}
    </Panel>
  );
}
