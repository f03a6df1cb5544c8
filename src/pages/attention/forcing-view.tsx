import { useCallback, type ReactNode } from 'react';
import { ForcingChart } from '../../charts/decoder/forcing-chart';
import { tokenLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { ForcingTrace } from '../../neural/inspect/forcing';
import { isSameText } from '../../search/wording';
import { Formula } from '../../ui/formula';
import { useInference, type Inference } from '../../state/inference';
import { attentionLink } from '../../state/links/attention';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { examplesFor, typedReference, useTypedReference } from '../../state/sentence';
import { Stats } from '../../ui/stats';
import type { Inspection } from './inspection';
import { TextForm } from './text-form';

const RUNS = ['forced', 'free'] as const;
const LOSSES = {
  forced: String.raw`J_t = -\ln P(y_t \mid y_{<t}, x)`,
  free: String.raw`J_t = -\ln P(y_t \mid \hat y_{<t}, x)`,
};

function caption({ reference, free: { guesses } }: ForcingTrace, isOutput: boolean): string {
  const text = messages.attention.forcing;
  const step = guesses.findIndex(({ id }, at) => id !== reference[at].id);
  if (step < 0) return guesses.length < reference.length ? text.cutOff : text.agree;
  const parting = text.part(step + 1, tokenLabel(guesses, step), tokenLabel(reference, step));
  return isOutput ? `${parting} ${text.respelt}` : parting;
}

export function ForcingView({ model, summary, sentence, own }: Inspection): ReactNode {
  const text = messages.attention.forcing;
  const { columns } = messages.figures;
  const offered = examplesFor(summary).find(({ source }) => source === sentence)?.reference;
  const reference = (useTypedReference(sentence) ?? offered ?? '').trim();
  const ask = useCallback(
    (api: Inference) => api.traceForcing(model, sentence, reference),
    [model, sentence, reference],
  );
  const { latest: trace, error, pending } = useInference(reference ? ask : undefined);
  const unknown = trace?.reference.filter((token) => token.unknown).map((token) => token.text) ?? [];
  return (
    <Panel id="forcing" title={text.title}>
      <p className="note">{text.intro}</p>
      <TextForm
        label={text.reference}
        action={text.score}
        value={reference}
        onSubmit={(typed) => attentionLink.change(typedReference(sentence, typed || undefined))}
      />
      <Notice>{!reference && text.needsReference}</Notice>
      <Notice error>{error}</Notice>
      {trace && (
        <div className="stack" aria-busy={pending}>
          <p data-caption="forcing">{caption(trace, !pending && isSameText(own.text, reference))}</p>
          <Notice>{unknown.length > 0 && messages.attention.whatIf.unknownWords(unknown)}</Notice>
          <div className="columns" data-control="runs">
            {RUNS.map((run) => (
              <div key={run} className="stack" data-control={run}>
                <div className="row">
                  <h3>{text.runs[run]}</h3>
                  <Formula tex={LOSSES[run]} />
                </div>
                <Scroller label={text.runs[run]}>
                  <ForcingChart {...{ trace, run }} />
                </Scroller>
                <Stats
                  items={[
                    {
                      id: run,
                      label: text.mean(trace[run].losses.length),
                      value: messages.attention.decimal(trace[run].mean),
                    },
                  ]}
                />
              </div>
            ))}
          </div>
          <Numbers
            of={() => ({
              title: columns.loss,
              columns: [columns.series, columns.measure, columns.value],
              rows: RUNS.map((run) => [text.runs[run], text.mean(trace[run].losses.length), trace[run].mean]),
            })}
          />
          <div className="legend">
            <span className="kept">{text.rows.reference}</span>
            <span className="target">{text.rows.guess}</span>
            <span className="warning wrong">{text.wrongKey}</span>
          </div>
        </div>
      )}
    </Panel>
  );
}
