import type { ReactNode } from 'react';
import { stepNumbers } from '../../charts/decoder/numbers';
import { messages } from '../../messages';
import {
  isHeadTrace,
  stagesOf,
  type HeadStage,
  type RecurrentStage,
  type Stage,
  type StepTrace,
} from '../../neural/inspect/decoder-trace';
import type { Architecture } from '../../neural/settings';
import { useLinked } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { Formula } from '../../ui/formula';
import { Panel } from '../../ui/panel';
import { headFormulas } from './head-formulas';
import type { Inspection } from './inspection';
import { attendedName } from './step-caption';
import { stepFormulas } from './step-formulas';
import type { Definition, Place, Worked } from './step-tex';

/** Each stage's formulas. A symbol that several use is in the legend of the first. */
export function workOut({
  trace,
  ...place
}: Place<StepTrace>): (Worked & { stage: Stage; legend: Definition[] })[] {
  const known = new Set<string>();
  return stagesOf(trace.architecture).map((stage) => {
    const worked = isHeadTrace(trace)
      ? headFormulas[stage as HeadStage]({ ...place, trace })
      : stepFormulas[stage as RecurrentStage]({ ...place, trace });
    const legend = worked.legend.filter((entry): entry is Definition => !!entry && !known.has(entry[0]));
    for (const [symbol] of legend) known.add(symbol);
    return { ...worked, stage, legend };
  });
}

function designOf(architecture: Architecture): string[] {
  const { scores, wirings } = messages.ui.model;
  if (architecture.family === 'transformer') return [messages.ui.card.norms[architecture.norm]];
  return architecture.attention === 'none'
    ? []
    : [scores[architecture.attention], wirings[architecture.wiring]];
}

function Legend({ of }: { of: Definition[] }): ReactNode {
  return (
    <dl className="symbols">
      {of.map(([symbol, meaning]) => (
        <div key={symbol}>
          <dt>
            <Formula tex={symbol} />
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The step's equations in the order computed. Each appears, under its new symbols, when the player reaches it. */
export function FormulaPanel({
  trace,
  moment,
  moveTo,
  glosses,
  position,
  player,
}: Inspection & { position: number; player: ReactNode }): ReactNode {
  const text = messages.attention;
  const stages = workOut({ trace, step: moment.step, position });
  const now = stages.findIndex(({ stage }) => stage === moment.stage);
  const earlier = stages.slice(0, now).flatMap(({ legend }) => legend);
  const lacksDiagram = useLinked(attentionLink, 'solo') === 'formulas';
  const design = designOf(trace.architecture).join(' · ');
  return (
    <Panel
      id="formulas"
      numbers={() => stepNumbers(trace, moment.step)}
      title={text.formulas.title}
      className="step-formulas"
      controls={lacksDiagram && player}
    >
      <p className="note">
        {design && <span className="design">{design}</span>}
        {text.formulas.position(attendedName(trace, glosses, position), position + 1)}
      </p>
      <ol>
        {stages.map(({ stage, legend, equation, numbers }, index) => (
          <li key={stage} data-stage={stage} data-reached={index <= now}>
            <button
              aria-current={index === now ? 'step' : undefined}
              onClick={() => moveTo({ ...moment, stage })}
            >
              {index + 1}. {text.stages[stage]}
            </button>
            {index === now && <Legend of={legend} />}
            {index <= now && (
              <>
                <Formula tex={equation} />
                <Formula tex={numbers} />
              </>
            )}
          </li>
        ))}
      </ol>
      <details className="screen-only" hidden={now === 0}>
        <summary>{text.formulas.earlier}</summary>
        <Legend of={earlier} />
      </details>
    </Panel>
  );
}
