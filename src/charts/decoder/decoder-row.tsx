import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { hasReached } from '../../neural/inspect/decoder-trace';
import { wordsOf } from '../../text/word-spans';
import { glossLabel } from '../token-layout';
import { GLOSS_HEIGHT, glossClass, TOKEN_HEIGHT, TokenLabel } from '../token-row';
import { Candidates, CANDIDATES_GAP, candidatesLabel, layOutCandidates } from './candidates';
import { freshAt, START_COLUMN, type DiagramLayout, type DiagramProps } from './layout';
import {
  Across,
  Arrow,
  Down,
  EMBEDDING_HEIGHT,
  GUTTER,
  largest,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
  type RowLabel,
} from './marks';

/** Both measured from the top of the decoder's states. */
const EMBEDDING_TOP = STRIP_HEIGHT + 9;
export const WRITTEN_TOP = EMBEDDING_TOP + EMBEDDING_HEIGHT + 4;

type Props = DiagramProps & { layout: DiagramLayout };

const wordsBottom = ({ targetGlosses }: DiagramProps): number =>
  WRITTEN_TOP + TOKEN_HEIGHT + (targetGlosses?.some(Boolean) ? GLOSS_HEIGHT : 0);

/** The size of a diagram that ends in this row, and the row's labels. */
export function frameDecoder(
  props: Props,
  top: number,
): { width: number; height: number; labels: RowLabel[] } {
  const { rows } = messages.attention.diagram;
  const list = layOutCandidates(props);
  const listTop = top + wordsBottom(props) + CANDIDATES_GAP;
  return {
    width: Math.max(props.layout.width, GUTTER + list.width + 2),
    height: listTop + list.height + 2,
    labels: [
      { y: top + STRIP_HEIGHT / 2, text: rows.decoder, symbol: 's', className: 'target' },
      {
        y: top + EMBEDDING_TOP + EMBEDDING_HEIGHT / 2,
        text: rows.embedding,
        symbol: 'u',
        className: 'target',
      },
      { y: top + WRITTEN_TOP + TOKEN_HEIGHT / 2, text: rows.written, symbol: 'y' },
      candidatesLabel(listTop),
    ],
  };
}

/** The decoder's states above the words that they write, each of which is embedded for the next. What is not computed yet is faint. */
export function DecoderRow(props: Props & { top: number }): ReactNode {
  const { trace, moment, layout, top } = props;
  const [startX] = layout.decoderXs;
  const limit = largest(trace.steps.map(({ embedding }) => embedding));
  return (
    <g transform={`translate(0,${top})`}>
      <g className={moment.step === 0 && moment.stage === 'tokens' ? 'not-yet' : undefined}>
        <VectorStrip name="s0" values={trace.decoderStates[0]} at={[startX, 0]} className="target" />
      </g>
      <text className="figure-number pruned" x={startX} y={WRITTEN_TOP + TOKEN_HEIGHT / 2}>
        {messages.charts.start}
      </text>
      {trace.steps.map((_, step) => (
        <Step key={step} {...props} {...{ step, limit }} />
      ))}
      <Candidates
        {...props}
        from={[layout.decoderXs[moment.step + 1], wordsBottom(props)]}
        right={layout.width}
      />
    </g>
  );
}

function Step({
  trace,
  moment,
  layout,
  control,
  targetGlosses = [],
  step,
  limit,
}: Props & { step: number; limit: number }): ReactNode {
  const [before, x] = layout.decoderXs.slice(step);
  const { slots } = layout.target;
  const left = GUTTER + START_COLUMN;
  const box = { x: left + slots[step].x, y: WRITTEN_TOP, width: slots[step].width, height: TOKEN_HEIGHT };
  const isNow = step === moment.step;
  const updated = step < moment.step || (isNow && hasReached(trace.architecture, moment.stage, 'update'));
  const written = step < moment.step || (isNow && moment.stage === 'output');
  const inputs = isNow && moment.stage === 'update' ? 'active target' : '';
  const edge = STRIP_WIDTH / 2 + 2;
  const index = trace.target[step].word;
  const word = wordsOf(trace.target)[index];
  const last = word?.first === step && slots[step + word.pieces - 1];
  return (
    <g data-step={step} data-now={isNow || undefined}>
      {step <= moment.step && (
        <g className={isNow ? freshAt(moment, 'tokens') : undefined}>
          <VectorStrip
            name={`u${step}`}
            values={trace.steps[step].embedding}
            at={[box.x, EMBEDDING_TOP]}
            className={isNow && moment.stage === 'tokens' ? 'target now' : 'target'}
            height={EMBEDDING_HEIGHT}
            limit={limit}
          />
          <path className="wire" d={`M${box.x - 18} ${WRITTEN_TOP + 3}l6 -7`} />
        </g>
      )}
      <g className={!updated ? 'not-yet' : isNow ? freshAt(moment, 'update') : undefined}>
        <Across className={inputs} y={STRIP_HEIGHT / 2} from={before + edge} to={x - edge} />
        {step <= moment.step && (
          <Arrow
            className={inputs}
            points={[
              [Math.min(box.x + 6, x - edge - 8), EMBEDDING_TOP - 1],
              [x - edge, STRIP_HEIGHT - 1],
            ]}
          />
        )}
        <VectorStrip
          name={`s${step + 1}`}
          values={trace.decoderStates[step + 1]}
          at={[x, 0]}
          className={isNow ? 'target now' : 'target'}
        />
      </g>
      <g className={written ? undefined : 'not-yet'}>
        <Down
          className={isNow && written ? 'active target' : ''}
          x={x}
          from={STRIP_HEIGHT + 1}
          to={WRITTEN_TOP - 1}
        />
        <TokenLabel tokens={trace.target} index={step} side="target" {...{ box, control }} />
        {last && targetGlosses[index] && (
          <text
            className={glossClass(false, targetGlosses[index])}
            x={(box.x + left + last.x + last.width) / 2}
            y={WRITTEN_TOP + TOKEN_HEIGHT + GLOSS_HEIGHT / 2}
          >
            {glossLabel(false, targetGlosses[index])}
          </text>
        )}
        {trace.steps[step].forced && (
          <path className="given" d={`M${box.x + 8} ${WRITTEN_TOP + TOKEN_HEIGHT}h${box.width - 16}`} />
        )}
      </g>
    </g>
  );
}
