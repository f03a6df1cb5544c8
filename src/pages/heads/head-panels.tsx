/** All heads of one kind, one of them large, their ranking, and the word after each layer. */
import type { ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { LensChart } from '../../charts/heads/lens-chart';
import { shownName, translationNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import type { Transformer } from '../../neural/settings';
import type { ModelSummary } from '../../neural/summary';
import { mapOf } from '../../neural/transformer/attention-maps';
import {
  headsOf,
  headWithin,
  isSameHead,
  surveyOf,
  usualLayer,
  type Head,
  type HeadKind,
} from '../../neural/transformer/heads';
import type { HeadsTrace } from '../../neural/transformer/trace';
import type { AttentionMap } from '../../neural/translation';
import { useFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { headChanges, useHeadChoice } from '../../state/heads';
import { useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { headsLink } from '../../state/links/heads';
import { wordsOf } from '../../text/word-spans';
import { Numbers } from '../../ui/figure-numbers';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { GridPanel } from './grid-panel';
import { describeHead, HeadPanel } from './head-panel';
import { RankingPanel } from './ranking-panel';

interface Props {
  trace: HeadsTrace;
  summary: ModelSummary;
  kind: HeadKind;
  /** The link's, which may be ahead of the trace's. */
  off: readonly Head[];
  modelId?: string;
}

function Outcome({
  trace: { text: output, ownText },
  offCount,
}: {
  trace: HeadsTrace;
  offCount: number;
}): ReactNode {
  const text = messages.heads.outcome;
  const said = (translation: string, name: string): ReactNode => (
    <bdi className="target outcome" data-translation={name}>
      {translation || messages.attention.whatIf.nothingWritten}
    </bdi>
  );
  return (
    <dl className="heads-outcome" aria-live="polite">
      <dt className="note">{offCount ? text.allOn : text.says}</dt>
      <dd>{said(ownText, 'own')}</dd>
      {offCount > 0 && (
        <>
          <dt className="note">{text.withOff(offCount)}</dt>
          <dd>
            {said(output, 'changed')} {output === ownText && <span className="note">{text.same}</span>}
          </dd>
        </>
      )}
    </dl>
  );
}

function lensCaption({ lens, target }: HeadsTrace): string {
  const text = messages.heads.lens;
  if (lens.length === 1) return text.oneLayer;
  const known = lens
    .slice(0, -1)
    .map((guesses) => guesses.filter(({ token }, step) => token === target[step].id).length);
  return text.caption(known[0], target.length, known.length > 1 ? [known.length, known.at(-1)!] : undefined);
}

export function HeadPanels({ trace, summary, kind, off, modelId }: Props): ReactNode {
  const text = messages.heads;
  const shape = summary.shape as Transformer;
  const survey = surveyOf(summary);
  const measured = summary.published ? text.published : { ...text.labels, ranking: text.ranking.method };
  const [view, setView] = useSetting(headsLink, 'view', 'replace');
  const head = headWithin(shape, kind, useHeadChoice(), survey);
  const mapAt = (shown: Head): AttentionMap => mapOf(trace, trace.attention, shown);
  const map = mapAt(head);
  const control = useFocus(suggestFocus(map));
  const best = usualLayer(shape, survey);
  const glosses = useGlosses(trace.source, summary);

  const exists = (each: Head): boolean => headsOf(shape, each.kind).some((other) => isSameHead(other, each));
  const isOff = off.some((other) => isSameHead(other, head));
  const offCount = trace.off.filter(exists).length;
  const select = (picked: Head): void =>
    headsLink.change({ kind: picked.kind, ...headChanges(picked) }, 'replace');
  const toggle = (): void =>
    headsLink.change({ off: isOff ? off.filter((other) => !isSameHead(other, head)) : [...off, head] });
  const sentence = wordsOf(trace.source)
    .map((word) => word.text)
    .join(' ');

  return (
    <>
      <div className="heads-panels">
        <GridPanel
          {...{ kind, survey, mapAt, select }}
          layers={trace.attention[kind]}
          selected={head}
          off={trace.off}
          method={survey ? measured.method(survey.sentences) : measured.unmeasured}
          moreNumbers={() =>
            translationNumbers(
              sentence,
              trace.text,
              [text.outcome.allOn, trace.ownText],
              [text.grid.off, trace.off.filter(exists).map(shownName).join('; ')],
            )
          }
        >
          <div className="row">
            <button data-control="switch-head" onClick={toggle}>
              {(isOff ? text.switchOn : text.switchOff)(head.layer + 1, head.head + 1)}
            </button>
            {off.length > 0 && (
              <button className="quiet" onClick={() => headsLink.change({ off: [] })}>
                {text.allOn}
              </button>
            )}
          </div>
          <Outcome {...{ trace, offCount }} />
        </GridPanel>
        <HeadPanel
          title={text.headTitle(head.layer + 1, head.head + 1)}
          {...{ map, glosses, control, view }}
          onView={setView}
          caption={
            <>
              {describeHead(survey, head) ?? measured.unmeasured} {isOff && <b>{text.isOff}</b>}
            </>
          }
          controls={
            kind !== 'encoder' && (
              <PageLink to={attentionLink} changes={{ model: modelId, kind, ...headChanges(head) }}>
                {text.workings}
              </PageLink>
            )
          }
        >
          <Numbers of={() => translationNumbers(sentence, trace.text)} />
        </HeadPanel>
      </div>
      <div className="heads-panels uneven">
        <RankingPanel {...{ survey, select }} selected={head}>
          {survey
            ? `${measured.ranking} ${text.ranking.best(best + 1, survey.layers[best] ?? 0)}`
            : measured.unmeasured}
        </RankingPanel>
        <Panel id="lens" title={text.lens.title}>
          <p data-caption="lens">{lensCaption(trace)}</p>
          <Scroller label={text.lens.label}>
            {(width) => <LensChart {...trace} {...{ control, width }} />}
          </Scroller>
          <p className="note">{text.lens.method}</p>
        </Panel>
      </div>
    </>
  );
}
