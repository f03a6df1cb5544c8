import { useCallback, useMemo, type ReactNode } from 'react';
import type { LinkMethod } from '../../alignment/aligner';
import { ATTENTION_STEPS } from '../../alignment/attention-links';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { scoreLinks } from '../../metrics/aer';
import type { FigureTable } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import type { ModelHandle } from '../../services/inference/models';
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

  const scoreOf = (linksOf: (index: number) => Link[]): ReturnType<typeof scoreLinks> =>
    scoreLinks(
      scored.map(linksOf),
      scored.map((index) => pairs[index].reference),
    );
  const systems = [
    {
      id: 'ibm',
      label: text.ibmBy(methods[method]),
      score: ibm.value && scoreOf((index) => ibm.value![index]),
    },
    ...(model ? ATTENTION_STEPS : []).map((step) => ({
      id: step,
      label: text.attentionAt[step],
      score: isRead ? scoreOf((index) => attention.links[index]![step]) : undefined,
    })),
  ];
  const numbers = (): FigureTable => ({
    columns: [text.columns.system, ...MEASURES.map((measure) => text.columns[measure]), text.columns.pairs],
    rows: systems.map(({ label, score }) => [
      label,
      ...MEASURES.map((measure) => score?.[measure]),
      scored.length,
    ]),
  });

  return (
    <Panel id="scores" numbers={scored.length > 0 ? numbers : undefined} title={text.corpus}>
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
            {systems.map(({ id, label, score }) => (
              <tr key={id} data-scores={id}>
                <th scope="row">{label}</th>
                {MEASURES.map((measure) => (
                  <td key={measure} className="number" data-measure={measure}>
                    {score ? decimals(score[measure], 1) : '…'}
                  </td>
                ))}
              </tr>
            ))}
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
