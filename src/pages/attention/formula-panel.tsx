import type { ReactNode } from 'react';
import { stepNumbers } from '../../charts/decoder/numbers';
import { messages } from '../../messages';
import {
  attendedAt,
  hasReached,
  isHeadTrace,
  stagesOf,
  type HeadStage,
  type RecurrentStage,
} from '../../neural/inspect/decoder-trace';
import type { Architecture } from '../../neural/settings';
import { Formula, inRole } from '../../ui/formula';
import { Panel } from '../../ui/panel';
import { headFormulas } from './head-formulas';
import type { Inspection } from './inspection';
import { attendedName } from './step-caption';
import { stepFormulas } from './step-formulas';

function detailsOf(architecture: Architecture): string[] {
  const { attentions, wirings, norms } = messages.ui.model;
  if (architecture.family === 'transformer') return [norms[architecture.norm]];
  return architecture.attention === 'none'
    ? []
    : [attentions[architecture.attention], wirings[architecture.wiring]];
}

/** The step's equations in the order computed. Each gets its numbers once the player reaches it. */
export function FormulaPanel({
  trace,
  moment,
  moveTo,
  glosses,
  position,
}: Inspection & { position: number }): ReactNode {
  const text = messages.attention;
  const { architecture } = trace;
  const place = { step: moment.step, position };
  return (
    <Panel
      id="formulas"
      numbers={() => stepNumbers(trace, moment.step)}
      title={text.formulas.title}
      className="step-formulas"
      controls={<span className="note">{detailsOf(architecture).join(' · ')}</span>}
    >
      <ol>
        {stagesOf(architecture).map((stage, index) => {
          const { equation, numbers } = isHeadTrace(trace)
            ? headFormulas[stage as HeadStage]({ ...place, trace })
            : stepFormulas[stage as RecurrentStage]({ ...place, trace });
          return (
            <li key={stage} data-stage={stage} data-reached={hasReached(architecture, moment.stage, stage)}>
              <button
                aria-current={stage === moment.stage ? 'step' : undefined}
                onClick={() => moveTo({ ...moment, stage })}
              >
                {index + 1}. {text.stages[stage]}
              </button>
              <Formula tex={equation} />
              <Formula tex={numbers} />
            </li>
          );
        })}
      </ol>
      <p className="note">
        <Formula tex={inRole(attendedAt(trace, 0).side, `h_{${position + 1}}`)} />{' '}
        {text.formulas.position(attendedName(trace, glosses, position))}
      </p>
      {isHeadTrace(trace) && (
        <p className="note">
          {messages.heads.step.symbols(
            trace.architecture.norm === 'pre',
            trace.head.kind === 'cross',
            !trace.architecture.variant?.rms,
          )}
        </p>
      )}
    </Panel>
  );
}
