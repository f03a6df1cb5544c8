import { useCallback, type ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { translationNumbers } from '../../charts/numbers';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { Ordered } from '../../neural/transformer/trace';
import { useGlosses } from '../../state/glosses';
import { useInference } from '../../state/inference';
import { useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { wordsOf } from '../../text/word-spans';
import { Numbers, SideOfFigure } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import type { Inspection } from './inspection';
import { useSecondControl } from './two-sides';

const ORDERS = ['typed', 'shuffled'] as const;

const wordsIn = ({ source }: Ordered): string =>
  wordsOf(source)
    .map(({ text }) => text)
    .join(' ');

function Outcome({
  map,
  name,
  summary,
  control,
}: Pick<Inspection, 'summary' | 'control'> & { map: Ordered; name: string }): ReactNode {
  const glosses = useGlosses(map.source, summary);
  const meaning = glosses.flatMap((gloss) => glossLabel(false, gloss) || []).join(' · ');
  return (
    <SideOfFigure value={name}>
      <p className="row">
        <bdi className="source outcome">{wordsIn(map)}</bdi>
        <span className="note without-heatmaps">{meaning}</span> →
        <bdi className="target outcome">{map.text || messages.attention.whatIf.nothingWritten}</bdi>
      </p>
      <AttentionFigure {...{ map, glosses, control }} rowHeight={28} foldsAmong={2} />
      <Numbers of={() => translationNumbers(wordsIn(map), map.text)} />
    </SideOfFigure>
  );
}

/** The sentence as typed and as shuffled, with the encoder's positions on and off. */
export function OrderView({ showing, summary, sentence, control }: Inspection): ReactNode {
  const text = messages.heads.order;
  const [seed, setSeed] = useSetting(attentionLink, 'shuffle');
  const secondControl = useSecondControl();
  const {
    latest: trace,
    error,
    pending,
  } = useInference(useCallback((api) => api.traceOrder(showing, sentence, seed), [showing, sentence, seed]));
  const cannotMove = trace?.off && wordsIn(trace.off.typed) === wordsIn(trace.off.shuffled);
  return (
    <Panel
      id="order"
      title={text.title}
      controls={
        <button data-repeats onClick={() => setSeed(seed + 1)}>
          {text.again}
        </button>
      }
    >
      <p className="note">{text.intro}</p>
      <Notice error>{error}</Notice>
      <Notice>{cannotMove && text.oneWord}</Notice>
      {(['on', 'off'] as const).map((positions) => {
        const both = trace?.[positions];
        if (!both || cannotMove) return null;
        return (
          <div key={positions} className="stack" data-positions={positions} aria-busy={pending}>
            <h3>{trace.on ? text.positions[positions] : text.hasNone}</h3>
            <p data-caption="order">
              {text.verdicts[both.typed.text === both.shuffled.text ? 'same' : 'other']}{' '}
              {positions === 'off' && <span className="of-heatmaps">{text.why}</span>}{' '}
              {positions === 'off' && trace.on && text.untrained}
            </p>
            <div className="columns">
              {ORDERS.map((order) => (
                <div key={order} className="stack" data-order={order}>
                  <Outcome
                    map={both[order]}
                    name={text.side(text.positions[positions], text.orders[order])}
                    summary={summary}
                    control={order === 'typed' ? control : secondControl}
                  />
                </div>
              ))}
            </div>
          </div>
        );
      })}
    </Panel>
  );
}
