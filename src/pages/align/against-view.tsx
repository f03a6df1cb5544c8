import { useCallback, type ReactNode } from 'react';
import { attentionLinks } from '../../alignment/attention-links';
import { LinkLegend } from '../../charts/alignment/alignment-links';
import { describeUnseen } from '../../charts/alignment/link-caption';
import type { CellContent } from '../../charts/alignment/matrix-cell';
import { SystemLinks } from '../../charts/alignment/system-links';
import { shownName } from '../../charts/numbers';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { hasAttention } from '../../neural/settings';
import { SelectField } from '../../ui/fields';
import { useFocus } from '../../state/focus';
import { useShowing } from '../../state/heads';
import { useInference, type Inference } from '../../state/inference';
import { firstFailed } from '../../state/job';
import { useLinked, useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { ModelHeadSelect } from '../shared/head-select';
import { ModelNote } from '../shared/model-note';
import { useModel, useModelSummary } from '../../state/models';
import { JobStatus } from '../../ui/job-status';
import { useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { useAligners } from './align-worker';
import { MethodSelect } from './aligner-toolbar';
import type { Bench } from './bench';
import { CorpusScores } from './corpus-scores';
import { hasLinks } from './gold';
import { GoldPanel } from './gold-panel';
import { typedSlot, withGold } from './gold-record';
import { LinkFiles } from './link-files';
import { includes } from './link-text';
import { AlignerNote, Provenance } from './provenance';

export function AgainstView(bench: Bench): ReactNode {
  const { against: text, charts } = messages.align;
  const { handle, pair, index, glosses, targetGlosses, gold, more } = bench;
  const { model } = useModel();
  const opening = useModelSummary(model);
  const network = opening.value;
  const attends = !network || hasAttention(network.shape);
  const showing = useShowing(model);
  const method = useLinked(alignLink, 'method');
  const [step, setStep] = useSetting(alignLink, 'read');
  const control = useFocus();
  const inView = index === undefined ? withGold(gold.record, typedSlot(pair)) : gold.pairs[index];
  const current = inView.reference;
  const ibm = useAligners(useCallback((api) => api.align(handle, pair, method), [handle, pair, method]));
  const attend = useCallback((api: Inference) => api.attendByWord(showing, pair), [showing, pair]);
  const attending = useInference(network && attends ? attend : undefined);
  const attention = attending.value;
  const failed = firstFailed(opening, attending, ibm);
  const [ibmLinks, peaks] = [ibm.value?.links, attention && attentionLinks(attention[step])];

  const opinionsOf = (link: Link): CellContent => ({
    weight: attention?.[step].weights[link[1]]?.[link[0]],
    dot: ibmLinks && includes(ibmLinks, link),
    peak: peaks && includes(peaks, link),
  });
  const span = useInHall('against') ? 36 : undefined;
  const figure = {
    pair,
    glosses,
    targetGlosses,
    control,
    span,
    gold: hasLinks(current) ? current : undefined,
  };
  // It is about the corpus, so it has no bearing on a typed pair.
  const provenance = network && <Provenance {...bench} network={network} />;
  const { sure, possible, wrong, missed } = charts.looks;

  return (
    <>
      {failed && <JobStatus job={failed} />}
      <div className="align-columns even">
        <div className="stack">
          <Panel id="against" title={text.title}>
            <SystemLinks system="ibm" links={ibmLinks} rival={peaks} {...figure}>
              {more.shows('method') && <MethodSelect />}
            </SystemLinks>
            {attends ? (
              <SystemLinks system="attention" links={peaks} rival={ibmLinks} {...figure}>
                {network && <ModelHeadSelect summary={network} />}
                {more.shows('read') && (
                  <SelectField label={text.step} value={step} options={text.steps} onChange={setStep} />
                )}
              </SystemLinks>
            ) : (
              <Notice>{messages.charts.attention.none}</Notice>
            )}
            <LinkLegend looks={hasLinks(current) ? { sure, possible, wrong, missed } : text.noGoldLooks} />
            <p className="note">
              {attention?.shown && (
                <span data-shown>{messages.heads.sentence(shownName(attention.shown))} </span>
              )}
              {attends && text.how[step]} {Boolean(attention?.unknown) && text.unknown(attention!.unknown)}{' '}
              {ibm.value && describeUnseen(ibm.value)}
            </p>
            {hasLinks(current) && <p className="note desk-only">{text.goldKey}</p>}
            <AlignerNote {...bench} />
            {index !== undefined && provenance}
          </Panel>
        </div>
        <div className="stack">
          <GoldPanel {...bench} {...{ inView, control, attends, opinionsOf }} />
          <CorpusScores {...bench} method={method} model={network && attends ? showing : undefined}>
            {index === undefined && provenance}
          </CorpusScores>
        </div>
      </div>
      <LinkFiles {...bench} inView={inView} />
      <p className="note">{network && <ModelNote summary={network} />}</p>
    </>
  );
}
