import type { ReactNode } from 'react';
import { attentionLinks, joinSubwords } from '../../alignment/attention-links';
import { LinkLegend } from '../../charts/alignment/alignment-links';
import { SystemLinks } from '../../charts/alignment/system-links';
import { shownName } from '../../charts/numbers';
import { isMark } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { AttentionMap } from '../../neural/translation';
import { isPoor, type Fit } from '../../outside/fit';
import type { AlignerHandle } from '../../services/align/aligners';
import type { Study } from '../../services/outside';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { outsideLink } from '../../state/links/outside';
import { wordsOf } from '../../text/word-spans';
import { SelectField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { bundledOptions } from '../shared/bundled-group';
import { Panel } from '../../ui/panel';

interface Props {
  study: Study;
  index: number;
  map: AttentionMap;
  glosses: Glosses;
  control: FocusControl;
  aligners: Map<string, AlignerHandle>;
  /** The share of the whole file's linked tokens at which this attention peaks on a link. */
  overall?: number;
  retry(): void;
}

const nameOf = (handle?: AlignerHandle): string =>
  handle?.kind === 'file' ? messages.ui.storedName(handle.name) : '';

/** The attention in view against the IBM links, or why there are none. */
export function AgainstPanel({
  study,
  index,
  map,
  glosses,
  control,
  aligners,
  overall,
  retry,
}: Props): ReactNode {
  const { against, aligner: alignerText } = messages.align;
  const text = messages.outside.links;
  const { linking } = study;
  const [asked, setAligner] = useSetting(outsideLink, 'aligner');
  const [step, setStep] = useSetting(outsideLink, 'read');
  const isMissing = asked !== undefined && !aligners.has(asked);
  const picker = (
    <SelectField
      label={alignerText.label}
      value={isMissing ? '' : (asked ?? '')}
      options={{
        '': text.automatic,
        ...Object.fromEntries([...aligners].map(([id, handle]) => [id, nameOf(handle)])),
      }}
      group={bundledOptions()}
      onChange={(id) => setAligner(id || undefined)}
    />
  );
  const known = ({ aligner, fit }: { aligner: string; fit: Fit }): string =>
    text.known(
      nameOf([...aligners.values()].find(({ id }) => id === aligner)),
      fit.known.source,
      fit.known.target,
    );

  const comparison = (): ReactNode => {
    if (linking.state === 'noTokens') return <p className="note">{text.noTokens}</p>;
    if (linking.state === 'failed')
      return (
        <Notice error>
          <div className="row">
            <p>{linking.error}</p>
            <button onClick={retry}>{messages.ui.job.retry}</button>
          </div>
        </Notice>
      );
    if (linking.state !== 'linked')
      return (
        <>
          <p data-caption="unfit">
            {text.unfit} {linking.state === 'unfit' && known(linking)}
          </p>
          <div className="row system">
            {picker}
            <PageLink className="note" to={alignLink} changes={{ view: 'scale' }}>
              {text.train}
            </PageLink>
          </div>
        </>
      );
    const [sourceWords, targetWords] = [map.source, map.target].map((side) =>
      wordsOf(side).map((word) => word.text),
    );
    const [sourceWordOf, targetWordOf] = [map.source, map.target].map((side) =>
      side.map((token) => (isMark(token) ? null : token.word)),
    );
    const peaks = attentionLinks(joinSubwords({ weights: map.weights, sourceWordOf, targetWordOf }, step));
    const figure = { pair: { sourceWords, targetWords }, glosses, control };
    return (
      <>
        <SystemLinks system="ibm" links={linking.links[index]} rival={peaks} {...figure}>
          {picker}
        </SystemLinks>
        <SystemLinks system="attention" links={peaks} rival={linking.links[index]} {...figure}>
          <SelectField label={against.step} value={step} options={against.steps} onChange={setStep} />
        </SystemLinks>
        <LinkLegend looks={against.noGoldLooks} />
        <p className="note" data-caption="against">
          {map.shown && messages.heads.sentence(shownName(map.shown))} {text.how[step]}{' '}
          {overall !== undefined && text.overall(overall, study.labels.length)}
        </p>
        <p className="note" data-caption="aligner">
          {known(linking)} {linking.fit.reversed && text.reversed}{' '}
          {isPoor(linking.fit) && <b className="warning">{text.poor}</b>}
        </p>
      </>
    );
  };

  return (
    <Panel id="against" title={against.title}>
      <Notice>{isMissing && text.missing}</Notice>
      {comparison()}
    </Panel>
  );
}
