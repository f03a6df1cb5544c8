import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { hasReached } from '../../neural/inspect/decoder-trace';
import { TOKEN_HEIGHT, TokenLabel } from '../token-row';
import { Candidates, LIST_ROW } from './candidates';
import { START_COLUMN, type DiagramLayout, type DiagramProps } from './layout';
import { Arrow, GUTTER, STRIP_HEIGHT, STRIP_WIDTH, VectorStrip, type RowLabel } from './marks';

/** All measured from the top of the decoder's states. */
export const WRITTEN_TOP = STRIP_HEIGHT + 22;
const LIST_TOP = WRITTEN_TOP + TOKEN_HEIGHT + 8;
export const DECODER_HEIGHT = LIST_TOP + 5 * LIST_ROW + 8;

type Props = DiagramProps & { layout: DiagramLayout };

export function decoderLabels(top: number): RowLabel[] {
  const { rows } = messages.attention.diagram;
  return [
    { y: top + STRIP_HEIGHT / 2, text: rows.decoder, symbol: 's', className: 'target' },
    { y: top + WRITTEN_TOP + TOKEN_HEIGHT / 2, text: rows.written, symbol: 'y' },
    { y: top + LIST_TOP + 3 + LIST_ROW / 2, text: rows.candidates, symbol: 'P' },
  ];
}

/** The decoder's states above the words that they write. What is not computed yet is faint. */
export function DecoderRow(props: Props & { top: number }): ReactNode {
  const { trace, moment, layout, top } = props;
  const [startX] = layout.decoderXs;
  return (
    <g transform={`translate(0,${top})`}>
      <VectorStrip name="s0" values={trace.decoderStates[0]} at={[startX, 0]} className="target" />
      <text className="figure-number pruned" x={startX} y={WRITTEN_TOP + TOKEN_HEIGHT / 2}>
        {messages.attention.diagram.start}
      </text>
      {trace.steps.map((_, step) => (
        <Step key={step} {...props} step={step} />
      ))}
      {moment.stage === 'output' && (
        <g data-part="candidates">
          <path className="wire" d={`M${layout.decoderXs[moment.step + 1]} ${LIST_TOP - 7}v7`} />
          <Candidates
            candidates={trace.steps[moment.step].candidates}
            written={trace.target[moment.step].id}
            at={[layout.candidatesX, LIST_TOP]}
            onChoose={props.onChoose}
          />
        </g>
      )}
    </g>
  );
}

function Step({ trace, moment, layout, control, step }: Props & { step: number }): ReactNode {
  const [before, x] = layout.decoderXs.slice(step);
  const slot = layout.target.slots[step];
  const box = { x: GUTTER + START_COLUMN + slot.x, y: WRITTEN_TOP, width: slot.width, height: TOKEN_HEIGHT };
  const isNow = step === moment.step;
  const updated = step < moment.step || (isNow && hasReached(trace.architecture, moment.stage, 'update'));
  const written = step < moment.step || (isNow && moment.stage === 'output');
  const inputs = isNow && moment.stage === 'update' ? 'active target' : '';
  const [edge, middle] = [STRIP_WIDTH / 2 + 2, STRIP_HEIGHT / 2];
  return (
    <g data-step={step} data-now={isNow || undefined}>
      <g className={updated ? undefined : 'not-yet'}>
        <Arrow
          className={inputs}
          points={[
            [before + edge, middle],
            [x - edge, middle],
          ]}
        />
        <Arrow
          className={inputs}
          points={[
            [before + 14, WRITTEN_TOP - 1],
            [x - edge, STRIP_HEIGHT],
          ]}
        />
        <VectorStrip
          name={`s${step + 1}`}
          values={trace.decoderStates[step + 1]}
          at={[x, 0]}
          className={isNow ? 'target now' : 'target'}
        />
      </g>
      <g className={written ? undefined : 'not-yet'}>
        <Arrow
          className={isNow && written ? 'active target' : ''}
          points={[
            [x, STRIP_HEIGHT + 1],
            [x, WRITTEN_TOP - 1],
          ]}
        />
        <TokenLabel tokens={trace.target} index={step} side="target" {...{ box, control }} />
        {trace.steps[step].forced && (
          <path className="given" d={`M${box.x + 8} ${WRITTEN_TOP + TOKEN_HEIGHT}h${box.width - 16}`} />
        )}
      </g>
    </g>
  );
}
