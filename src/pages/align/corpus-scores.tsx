import { useCallback, useMemo, type ReactNode } from 'react';
import type { LinkMethod } from '../../alignment/aligner';
import { ATTENTION_STEPS } from '../../alignment/attention-links';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { scoreLinks } from '../../metrics/aer';
import type { FigureTable } from '../../ui/figure-numbers';
import { Panel } from '../../ui/panel';
import type { ModelHandle } from '../../services/inference/models';
import { JobStatus } from '../../ui/job-status';
import { useAligners } from './align-worker';
import type { Bench } from './bench';
import { useCorpusAttention } from './corpus-attention';
import { isScorable } from './gold';

const MEASURES = ['aer', 'precision', 'recall'] as const;

interface Props extends Bench {
  method: LinkMethod;
  /** Undefined if it has no attention. */
  model?: ModelHandle;
  children: ReactNode;
}

export function CorpusScores({ handle, listing, gold, method, model, children }: Props): ReactNode {
  const { against: text, methods, decimals } = messages.align;
  const pairs = useMemo(() => gold.pairs.filter(isScorable), [gold.pairs]);
  const ibm = useAligners(useCallback((api) => api.alignAll(handle, pairs, method), [handle, pairs, method]));
  const attention = useCorpusAttention(model, pairs);
  // Every row is scored on the same pairs.
  const scored = [...pairs.keys()].filter((index) => attention.value?.[index] !== null);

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
      score: attention.value && scoreOf((index) => attention.value![index]![step]),
    })),
  ];
  const countFrom = (origin: string): number =>
    scored.filter((index) => pairs[index].origin === origin).length;
  const origins = { drawn: countFrom('drawn'), imported: countFrom('imported'), corpus: countFrom('corpus') };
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
      <JobStatus job={ibm} />
      <p className="note" data-caption="scores">
        {scored.length ? text.over(scored.length, listing.name) : text.noCorpusGold}{' '}
        {origins.corpus < scored.length && text.origins(origins, gold.record.imported?.name)}{' '}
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
      {scored.length > 0 && <p className="note">{text.measures}</p>}
      <JobStatus job={attention} label={text.scoring} />
      {children}
    </Panel>
  );
}
