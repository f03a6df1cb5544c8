/** The scores and the weights of one step, which an RNN and a head of a Transformer draw alike. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { attendedAt, hasReached, isHeadTrace, type StepTrace } from '../../neural/inspect/decoder-trace';
import { changesWeights, forHead } from '../../neural/inspect/what-if';
import { END } from '../../text/special-tokens';
import { tokenLabel } from '../token-layout';
import { freshAt, type DiagramProps } from './layout';
import { BAR_WIDTH, Blanks, Down, type RowLabel } from './marks';
import { WEIGHT_HEIGHT, WeightBar } from './weight-bar';

const [SCORE_WIDTH, SCORE_HEIGHT] = [58, 22];
/** All measured from the vectors above. */
const SCORES_TOP = 10;
export const SCORES_Y = SCORES_TOP + SCORE_HEIGHT / 2;
export const WEIGHTS_FOOT = SCORES_TOP + SCORE_HEIGHT + 19 + WEIGHT_HEIGHT;

interface Props extends DiagramProps<StepTrace> {
  /** The middle of each token's column, and the foot of the vectors that are scored. */
  xs: number[];
  top: number;
}

export function attentionLabels(top: number): RowLabel[] {
  const { rows } = messages.attention.diagram;
  return [
    { y: top + SCORES_Y, text: rows.scores, symbol: 'e' },
    { y: top + WEIGHTS_FOOT - WEIGHT_HEIGHT / 2, text: rows.weights, symbol: 'α', className: 'attention' },
  ];
}

export function Scores({ trace, moment, position, xs, top }: Props): ReactNode {
  const { scores } = trace.steps[moment.step];
  const y = top + SCORES_TOP;
  if (!hasReached(trace.architecture, moment.stage, 'scores'))
    return <Blanks xs={xs.slice(0, scores.length)} top={y} size={[SCORE_WIDTH, SCORE_HEIGHT]} />;
  const { side } = attendedAt(trace, moment.step);
  return (
    <g data-part="scores" className={freshAt(moment, 'scores')}>
      {Array.from(scores, (score, j) => (
        <g key={j} className={j === position ? 'score chosen' : 'score'} data-score={score.toFixed(4)}>
          <Down
            className={moment.stage === 'scores' ? `active ${side}` : ''}
            x={xs[j]}
            from={top + 1}
            to={y - 1}
          />
          <rect x={xs[j] - SCORE_WIDTH / 2} y={y} width={SCORE_WIDTH} height={SCORE_HEIGHT} rx={11} />
          <text className="figure-number" x={xs[j]} y={top + SCORES_Y}>
            {messages.attention.decimal(score)}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Only attention over the source can be changed. The causal mask hides the tokens that have no weight. */
export function Weights({ trace, moment, xs, top, onWeight }: Props): ReactNode {
  const text = messages.attention.diagram;
  const { side, tokens, weights } = attendedAt(trace, moment.step);
  const foot = top + WEIGHTS_FOOT;
  if (!hasReached(trace.architecture, moment.stage, 'softmax'))
    return (
      <Blanks xs={xs.slice(0, weights.length)} top={foot - WEIGHT_HEIGHT} size={[BAR_WIDTH, WEIGHT_HEIGHT]} />
    );
  const whatIf =
    side === 'source' ? forHead(trace.whatIf, isHeadTrace(trace) ? trace.head : undefined) : undefined;
  const isChanged = whatIf && changesWeights(whatIf, moment.step);
  return (
    <g data-part="weights" className={freshAt(moment, 'softmax')}>
      {xs.map((x, j) =>
        j >= weights.length || whatIf?.masked.includes(j) ? (
          <text
            key={j}
            className="figure-number pruned"
            x={x}
            y={foot - 10}
            {...(isHeadTrace(trace) ? { 'data-masked': true } : { 'data-weight': weights[j].toFixed(4) })}
          >
            {text.masked}
          </text>
        ) : (
          <WeightBar
            key={j}
            at={[x, foot]}
            label={text.weightOn(tokenLabel(tokens, j), j + 1)}
            weight={weights[j]}
            ownWeight={isChanged ? trace.steps[moment.step].ownWeights[j] : undefined}
            className={tokens[j].id === END ? 'pruned' : 'attention'}
            onChange={whatIf && onWeight && ((weight) => onWeight(j, weight))}
          />
        ),
      )}
    </g>
  );
}
