/** All heads of one kind, one of them large, their ranking, and the word after each layer. */
import type { ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { AttentionFigure } from '../../charts/attention-figure';
import { HeadGrid } from '../../charts/heads/head-grid';
import { LensChart } from '../../charts/heads/lens-chart';
import { headsNumbers } from '../../charts/heads/numbers';
import { shownName, translationNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import type { Transformer } from '../../neural/settings';
import type { ModelSummary } from '../../neural/summary';
import { mapOf } from '../../neural/transformer/attention-maps';
import {
  headsOf,
  headWithin,
  isSameHead,
  labelOf,
  sharesOf,
  surveyOf,
  type Head,
  type HeadKind,
  type Survey,
} from '../../neural/transformer/heads';
import type { HeadsTrace } from '../../neural/transformer/trace';
import { useFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { headChanges, useHeadChoice } from '../../state/heads';
import { useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { headsLink } from '../../state/links/heads';
import { wordsOf } from '../../text/word-spans';
import { Segmented } from '../../ui/fields';
import { Numbers } from '../../ui/figure-numbers';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { RankingPanel } from './ranking-panel';

interface Props {
  trace: HeadsTrace;
  summary: ModelSummary;
  kind: HeadKind;
  /** The link's, which may be ahead of the trace's. */
  off: readonly Head[];
  modelId?: string;
}

function describeHead(survey: Survey | undefined, head: Head): string {
  const text = messages.heads.labels;
  const shares = sharesOf(survey, head);
  if (!shares) return text.unmeasured;
  const { place, share, isHabit } = labelOf(shares);
  return (isHabit ? text.habit : text.noHabit)(text.long[place], share);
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
  const [view, setView] = useSetting(headsLink, 'view', 'replace');
  const head = headWithin(shape, kind, useHeadChoice(), survey);
  const map = mapOf(trace, trace.attention, head);
  const middle = Math.floor(wordsOf(map.source).length / 2);
  const control = useFocus(
    kind === 'cross' ? suggestFocus(map) : { side: kind === 'encoder' ? 'source' : 'target', word: middle },
  );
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
        <Panel
          id="heads"
          title={text.grid.title}
          numbers={() => [
            ...headsNumbers(trace, trace.attention, kind, survey),
            translationNumbers(
              sentence,
              trace.text,
              [text.outcome.allOn, trace.ownText],
              [text.grid.off, trace.off.filter(exists).map(shownName).join('; ')],
            ),
          ]}
        >
          <p className="note">{text.kindNotes[kind]}</p>
          <Scroller label={text.grid.title}>
            {(width) => (
              <HeadGrid
                layers={trace.attention[kind]}
                selected={head}
                off={trace.off}
                sizes={[64, 120]}
                onSelect={select}
                {...{ kind, survey, width }}
              />
            )}
          </Scroller>
          <div className="row">
            <button data-control="switch-head" onClick={toggle}>
              {(isOff ? text.switchOn : text.switchOff)(head.layer + 1, head.head + 1)}
            </button>
            <button
              className="quiet"
              disabled={off.length === 0}
              onClick={() => headsLink.change({ off: [] })}
            >
              {text.allOn}
            </button>
          </div>
          <Outcome {...{ trace, offCount }} />
          <p className="note heads-method">
            {survey ? text.labels.method(survey.sentences) : text.labels.unmeasured}
          </p>
        </Panel>
        <Panel
          id="head"
          title={text.headTitle(head.layer + 1, head.head + 1)}
          controls={
            <>
              {kind !== 'encoder' && (
                <PageLink to={attentionLink} changes={{ model: modelId, kind, ...headChanges(head) }}>
                  {text.workings}
                </PageLink>
              )}
              <Segmented
                label={messages.charts.attention.view}
                value={view}
                options={messages.charts.attention.views}
                onChange={setView}
              />
            </>
          }
        >
          <p data-caption="head">
            {describeHead(survey, head)} {isOff && <b>{text.isOff}</b>}
          </p>
          <AttentionFigure {...{ map, glosses, control, view }} rowHeight={36} foldsAmong={1} />
          <Numbers of={() => translationNumbers(sentence, trace.text)} />
        </Panel>
      </div>
      <div className="heads-panels uneven">
        <RankingPanel {...{ shape, survey, select }} selected={head} />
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
