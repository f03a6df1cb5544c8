import { useMemo, type ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { BatchGrid } from '../../charts/batch-grid';
import { messages } from '../../messages';
import { paddingCases, type Batching, type PaddingTrace } from '../../neural/inspect/padding-trace';
import type { ModelSummary } from '../../neural/summary';
import { useFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { useShowing } from '../../state/heads';
import { useInferenceInTurn, type Inference } from '../../state/inference';
import { firstFailed, type JobView } from '../../state/job';
import { useLinked, useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { useModel } from '../../state/models';
import { examplesFor, useSentence } from '../../state/sentence';
import { Segmented } from '../../ui/fields';
import { Numbers } from '../../ui/figure-numbers';
import { JobStatus } from '../../ui/job-status';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import { useDraft } from '../../ui/use-draft';
import { ModelHeadSelect } from '../shared/head-select';
import { CardLink, ModelNote } from '../shared/model-note';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';

const USUAL_MATES = 2;
/** The slider offers this many PADs. */
const SLIDER_PADS = 40;

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

function useBatching(summary: ModelSummary | undefined, sentence: string | undefined): Batching {
  const [typed, longest] = [useLinked(attentionLink, 'mates'), useLinked(attentionLink, 'longest')];
  return useMemo(() => {
    if (linesOf(typed).length) return { mates: linesOf(typed), width: longest };
    const examples = (summary ? examplesFor(summary) : []).map(({ source }) => source);
    return {
      mates: examples.filter((other) => other !== sentence).slice(0, USUAL_MATES),
      width: longest ?? 'roomy',
    };
  }, [typed, longest, summary, sentence]);
}

/** What is typed stays while the menu is closed. */
function MatesMenu({ mates }: { mates: readonly string[] }): ReactNode {
  const text = messages.attention.padding;
  const [shown, setDraft] = useDraft(mates.join('\n'));
  const submit = (): void => {
    setDraft(undefined);
    attentionLink.change({ mates: linesOf(shown).join('\n'), longest: undefined });
  };
  return (
    <Menu label={text.mates} className="quiet">
      <label className="field mates-field">
        <span>{text.matesHint}</span>
        <textarea rows={4} dir="auto" value={shown} onChange={({ target }) => setDraft(target.value)} />
      </label>
      <button className="menu-item" onClick={submit}>
        {text.apply}
      </button>
    </Menu>
  );
}

function LengthSlider({ trace }: { trace: PaddingTrace }): ReactNode {
  const text = messages.attention.padding;
  const [longest, setLongest] = useSetting(attentionLink, 'longest', 'replace');
  const least = trace.alone.source.length;
  const value = Math.max(least, longest ?? trace.batch[0].length);
  const most = Math.min(Math.max(least + SLIDER_PADS, value), attentionLink.schema.longest.most!);
  return (
    <label className="row batch-length">
      {text.longest}
      <input
        type="range"
        min={least}
        max={most}
        value={value}
        onChange={({ target }) => setLongest(target.valueAsNumber)}
      />
      <span aria-hidden="true">{text.tokens(value)}</span>
    </label>
  );
}

function Outcomes({ trace, inView }: { trace: PaddingTrace; inView: string }): ReactNode {
  const text = messages.attention.padding;
  const { columns } = messages.figures;
  return (
    <ul className="padding-outcomes">
      <Numbers
        of={() => ({
          title: text.outcomes,
          columns: [text.run, columns.output, text.onPadding, columns.logProbability],
          rows: paddingCases.map((name) => {
            const { text: output, onPadding = '', logProbability } = trace[name];
            return [text.cases[name], output, onPadding, logProbability];
          }),
        })}
      />
      {paddingCases.map((name) => {
        const { text: output, onPadding, logProbability } = trace[name];
        return (
          <li
            key={name}
            aria-current={name === inView || undefined}
            data-case={name}
            data-share={onPadding}
            data-log-probability={logProbability}
          >
            <h3>{text.cases[name]}</h3>
            <bdi className="target outcome">{output || messages.attention.whatIf.nothingWritten}</bdi>
            <span className="note">
              {text.measures(logProbability, name === 'alone' ? undefined : onPadding)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function verdictOf(trace: PaddingTrace, inView: 'masked' | 'unmasked'): string {
  const text = messages.attention.padding;
  const { alone, [inView]: run } = trace;
  const pads = run.source.length - alone.source.length;
  if (pads === 0) return text.noPadding;
  const cause = inView === 'masked' ? text.hides(pads) : text.leaks(pads, run.onPadding);
  return text.verdict(cause, run.text === alone.text, alone.logProbability, run.logProbability);
}

function Figures({ trace, summary }: { trace: PaddingTrace; summary: ModelSummary }): ReactNode {
  const text = messages.attention.padding;
  const inView = useLinked(attentionLink, 'unmasked') ? 'unmasked' : 'masked';
  const masked = inView === 'masked';
  const glosses = useGlosses(trace.alone.source, summary);
  const control = useFocus();
  return (
    <>
      <Scroller label={text.grid.title}>
        <BatchGrid batch={trace.batch} masked={masked} />
      </Scroller>
      <Outcomes {...{ trace, inView }} />
      <AttentionFigure
        map={trace[inView]}
        {...{ glosses, control }}
        maskedFrom={masked ? trace.alone.source.length : undefined}
        caption={<p data-caption="padding">{verdictOf(trace, inView)}</p>}
        rowHeight={28}
        foldsAmong={1}
      />
    </>
  );
}

/** The current sentence in a padded batch, with its mask and without. */
export function PaddingView({ opening }: { opening: JobView<ModelSummary> }): ReactNode {
  const text = messages.attention.padding;
  const { model } = useModel();
  const showing = useShowing(model);
  const { sentence } = useSentence(opening.value);
  const batching = useBatching(opening.value, sentence);
  const [unmasked, setUnmasked] = useSetting(attentionLink, 'unmasked', 'replace');
  const blank = sentence?.trim() === '';

  const ask = useMemo(() => {
    const summary = opening.value;
    if (!summary || !sentence?.trim()) return undefined;
    return async (api: Inference) => ({
      summary,
      trace: await api.tracePadding(showing, sentence, batching),
    });
  }, [showing, opening.value, sentence, batching]);
  const tracing = useInferenceInTurn(ask);
  const { trace, summary } = tracing.latest ?? {};
  const failed = firstFailed(opening, tracing);

  return (
    <>
      <SentenceForm summary={opening.value} />
      <ReadAsNotice {...{ model, sentence }} />
      <Panel
        id="padding"
        title={text.title}
        className="padding-panel"
        controls={
          <>
            <Segmented
              label={text.mask}
              value={unmasked ? 'off' : 'on'}
              options={text.switch}
              onChange={(state) => setUnmasked(state === 'off')}
            />
            {trace && <LengthSlider trace={trace} />}
            <MatesMenu mates={batching.mates} />
          </>
        }
      >
        <p className="note">
          {text.why} {trace?.isFitted && text.fitted}
        </p>
        {failed && <JobStatus job={failed} />}
        <Notice>{blank && messages.neural.emptySentence}</Notice>
        {!trace && !failed && !blank && <Progress label={messages.ui.loading} />}
        {trace && summary && (
          <>
            <div className="stack" aria-busy={tracing.pending}>
              <Figures {...{ trace, summary }} />
            </div>
            <div className="row padding-footer">
              <p className="note">{text.meaning[summary.shape.family]}</p>
              <ModelHeadSelect summary={summary} />
            </div>
          </>
        )}
      </Panel>
      <p className="note">
        {opening.value && <ModelNote summary={opening.value} />} <CardLink />
      </p>
    </>
  );
}
