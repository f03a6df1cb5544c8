import { useCallback, type ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { GradientChart, gradientShares } from '../../charts/decoder/gradient-chart';
import { translationNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import type { GradientTrace } from '../../neural/inspect/gradient';
import { wordsOf } from '../../text/word-spans';
import { useGlosses, type Glosses } from '../../state/glosses';
import { useInference } from '../../state/inference';
import { useModelSummary } from '../../state/models';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Inspection } from './inspection';
import { tokenName } from './step-caption';
import { TwoSides, type Side } from './two-sides';

function caption(trace: GradientTrace, glosses: Glosses): string {
  const text = messages.attention.gradient;
  const { source, target, word, loss, norms, attention } = trace;
  const [peak, weakest, looked] = [norms, norms.map((norm) => -norm), attention].map(argmax);
  const name = (position: number): string => tokenName(source, glosses, position);
  if (norms[peak] === 0) return text.flat;
  const share = gradientShares(trace)[peak];
  const finding =
    attention.length === 0
      ? text.noShortcut(name(peak), name(weakest), norms[weakest] / norms[peak])
      : looked === peak
        ? text.samePeak(name(peak), share, attention[peak])
        : text.otherPeak(name(peak), share, name(looked), attention[looked]);
  return `${text.loss(wordsOf(target)[word]?.text ?? messages.charts.end, loss)} ${finding}`;
}

function Gradient({ model, sentence, control, word }: Side): ReactNode {
  const {
    latest: trace,
    error,
    pending,
  } = useInference(useCallback((api) => api.traceGradient(model, sentence, word), [model, sentence, word]));
  const glosses = useGlosses(trace?.source, useModelSummary(model).value);
  if (!trace) return <Notice error>{error}</Notice>;
  const { columns } = messages.figures;
  const written = wordsOf(trace.target).map(({ text }) => text);
  return (
    <div className="stack" aria-busy={pending}>
      <Scroller label={messages.attention.gradient.label}>
        {(width) => <GradientChart {...{ trace, glosses, control, width }} />}
      </Scroller>
      <Numbers
        of={() =>
          translationNumbers(
            sentence,
            written.join(' '),
            [columns.word, written[trace.word] ?? messages.charts.end],
            [columns.loss, trace.loss],
          )
        }
      />
      <p data-caption="gradient">{caption(trace, glosses)}</p>
    </div>
  );
}

export function GradientView(inspection: Inspection): ReactNode {
  const text = messages.attention.gradient;
  return (
    <Panel id="gradient" title={text.title}>
      <p className="note">{text.intro}</p>
      <TwoSides inspection={inspection} Figure={Gradient} />
      <p className="note">{text.key}</p>
    </Panel>
  );
}
