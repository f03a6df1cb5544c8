import type { ReactNode } from 'react';
import { stepNumbers } from '../../charts/decoder/numbers';
import { messages } from '../../messages';
import { hasReached, stagesOf } from '../../neural/inspect/decoder-trace';
import { Formula, inRole } from '../../ui/formula';
import { Panel } from '../../ui/panel';
import type { Inspection } from './inspection';
import { sourceName } from './source-name';
import { stepFormulas } from './step-formulas';

/** The step's equations in the order computed. Each gets its numbers once the player reaches it. */
export function FormulaPanel({
  trace,
  moment,
  moveTo,
  glosses,
  position,
}: Inspection & { position: number }): ReactNode {
  const text = messages.attention;
  const { architecture, source } = trace;
  const { attentions, wirings } = messages.ui.model;
  const details =
    architecture.attention === 'none'
      ? []
      : [attentions[architecture.attention], wirings[architecture.wiring]];
  return (
    <Panel
      id="formulas"
      numbers={() => stepNumbers(trace, moment.step)}
      title={text.formulas.title}
      className="step-formulas"
      controls={<span className="note">{details.join(' · ')}</span>}
    >
      <ol>
        {stagesOf(architecture).map((stage, index) => {
          const { equation, numbers } = stepFormulas[stage]({ trace, step: moment.step, position });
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
        <Formula tex={inRole('source', `h_{${position + 1}}`)} />{' '}
        {text.formulas.position(sourceName(source, glosses, position))}
      </p>
    </Panel>
  );
}
