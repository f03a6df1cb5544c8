import type { ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { BottleneckDiagram } from '../../charts/decoder/bottleneck-diagram';
import { DecoderDiagram } from '../../charts/decoder/decoder-diagram';
import { STRIP_BARS } from '../../charts/decoder/marks';
import { messages } from '../../messages';
import { stagesOf } from '../../neural/inspect/decoder-trace';
import { changesWeights, withChosen, withDragged } from '../../neural/inspect/what-if';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { FollowStep } from './follow-step';
import { FormulaPanel } from './formula-panel';
import type { Inspection } from './inspection';
import { stepCaption } from './step-caption';

const STAGE_MS = 1200;

/** The source token that the formulas work through: of the word in focus, or else the most attended. */
function workedPosition({ trace, moment, control: { focus } }: Inspection): number {
  const weights = trace.weights[moment.step];
  const focused = focus?.side === 'source' ? trace.source.findIndex(({ word }) => word === focus.word) : -1;
  if (focused >= 0) return focused;
  return weights.length ? argmax(weights) : trace.source.length - 1;
}

/** The diagram with its player, beside the formulas. */
export function StepPanels(inspection: Inspection): ReactNode {
  const text = messages.attention;
  const { trace, moment, moveTo, glosses, control, whatIf, change } = inspection;
  const stages = stagesOf(trace.architecture);
  const position = workedPosition(inspection);
  const attends = trace.architecture.attention !== 'none';
  const Diagram = attends ? DecoderDiagram : BottleneckDiagram;
  const player = (
    <Player
      main
      label={text.player}
      count={trace.steps.length * stages.length}
      step={moment.step * stages.length + stages.indexOf(moment.stage)}
      onStep={(at) => moveTo({ step: Math.floor(at / stages.length), stage: stages[at % stages.length] })}
      caption={text.moment(moment.step + 1, trace.steps.length, text.stages[moment.stage])}
      stepMs={STAGE_MS}
    />
  );
  return (
    <div className="step-panels">
      <Panel id="step" title={text.diagram.title} className="step-diagram" controls={player}>
        <p data-caption="step">{stepCaption(inspection)}</p>
        <Scroller label={text.diagram.title}>
          {(width) => (
            <FollowStep sentence={inspection.sentence} step={moment.step} position={position}>
              <Diagram
                {...{ trace, moment, glosses, control, width, position }}
                onChoose={(token) => change(withChosen(whatIf, moment.step, token))}
                onWeight={(at, weight) => change(withDragged(whatIf, moment.step, at, weight), 'replace')}
              />
            </FollowStep>
          )}
        </Scroller>
        <div className="legend">
          <span>{text.diagram.stripKey(STRIP_BARS)}</span>
          {attends && changesWeights(trace.whatIf, moment.step) && <span>◀ {text.diagram.ownWeightKey}</span>}
          {trace.steps.some(({ forced }) => forced) && (
            <span className="given-key">{text.diagram.givenKey}</span>
          )}
        </div>
      </Panel>
      <FormulaPanel {...inspection} position={position} />
    </div>
  );
}
