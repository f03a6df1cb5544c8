import { useMemo, type ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { BottleneckDiagram } from '../../charts/decoder/bottleneck-diagram';
import { DecoderDiagram } from '../../charts/decoder/decoder-diagram';
import { HeadDiagram } from '../../charts/decoder/head-diagram';
import { STRIP_BARS } from '../../charts/decoder/marks';
import { shownName } from '../../charts/numbers';
import { messages } from '../../messages';
import {
  attendedAt,
  frameOf,
  isHeadTrace,
  stagesOf,
  type HeadTrace,
} from '../../neural/inspect/decoder-trace';
import { changesWeights, forHead, withChosen, withDragged } from '../../neural/inspect/what-if';
import { hasAttention } from '../../neural/settings';
import { useTargetGlosses } from '../../state/glosses';
import { headChanges } from '../../state/heads';
import { headsLink } from '../../state/links/heads';
import { attentionLink } from '../../state/links/attention';
import { Segmented } from '../../ui/fields';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { HeadSelect } from '../shared/head-select';
import { FollowStep } from './follow-step';
import { FormulaPanel } from './formula-panel';
import type { Inspection } from './inspection';
import { stepCaption } from './step-caption';

const STAGE_MS = 1200;

/** The token that the formulas work through: of the word in focus, or else the most attended. */
function workedPosition({ trace, moment, control: { focus } }: Inspection): number {
  const { side, tokens, weights } = attendedAt(trace, moment.step);
  const focused = focus?.side === side ? tokens.findIndex(({ word }) => word === focus.word) : -1;
  if (focused >= 0 && (side === 'source' || focused < weights.length)) return focused;
  return weights.length ? argmax(weights) : trace.source.length - 1;
}

function HeadControls({ head, architecture }: HeadTrace): ReactNode {
  const text = messages.heads;
  const { cross, decoder } = text.kinds;
  return (
    <div className="row head-controls screen-only">
      <Segmented
        label={text.kind}
        value={head.kind as 'cross' | 'decoder'}
        options={{ cross, decoder }}
        onChange={(kind) => attentionLink.change({ kind }, 'replace')}
      />
      <HeadSelect layers={architecture.decoderLayers} heads={architecture.heads} choice={head} single />
      <PageLink to={headsLink} changes={{ kind: head.kind, ...headChanges(head) }}>
        {text.step.allHeads}
      </PageLink>
    </div>
  );
}

/** The diagram with its player, beside the formulas. */
export function StepPanels(inspection: Inspection): ReactNode {
  const text = messages.attention;
  const { trace, moment, moveTo, glosses, targetGlosses, control, whatIf, change } = inspection;
  const stages = stagesOf(trace.architecture);
  const position = workedPosition(inspection);
  const attends = hasAttention(trace.architecture);
  const head = isHeadTrace(trace) ? { layer: trace.head.layer, head: trace.head.head } : undefined;
  const isChanged =
    attendedAt(trace, moment.step).side === 'source' &&
    changesWeights(forHead(trace.whatIf, head), moment.step);
  const { candidates } = trace.steps[moment.step];
  const candidateGlosses = useTargetGlosses(
    useMemo(
      () => candidates.map(({ token: id, text }, word) => ({ id, text, word, unknown: false })),
      [candidates],
    ),
  );
  const drawn = {
    ...{ moment, glosses, targetGlosses, candidateGlosses, control, position },
    onChoose: (token: number) => change(withChosen(whatIf, moment.step, token)),
    onWeight: (at: number, weight: number) =>
      change(withDragged(whatIf, moment.step, at, weight, head), 'replace'),
  };
  const Diagram = attends ? DecoderDiagram : BottleneckDiagram;
  const player = (
    <Player
      main
      label={text.player}
      count={trace.steps.length * stages.length}
      step={frameOf(trace, moment)}
      onStep={(at) => moveTo({ step: Math.floor(at / stages.length), stage: stages[at % stages.length] })}
      caption={text.moment(moment.step + 1, trace.steps.length, text.stages[moment.stage])}
      stepMs={STAGE_MS}
    />
  );
  return (
    <div className="step-panels">
      <Panel id="step" title={text.diagram.title} className="step-diagram" controls={player}>
        {isHeadTrace(trace) && <HeadControls {...trace} />}
        <p data-caption="step">{stepCaption(inspection)}</p>
        <Scroller label={text.diagram.title}>
          {(width) =>
            isHeadTrace(trace) ? (
              <HeadDiagram {...drawn} {...{ trace, width }} />
            ) : (
              <FollowStep sentence={inspection.sentence} step={moment.step} position={position}>
                <Diagram {...drawn} {...{ trace, width }} />
              </FollowStep>
            )
          }
        </Scroller>
        <div className="legend">
          {isHeadTrace(trace) && <span data-shown>{shownName(trace.head)}</span>}
          <span>{(head ? messages.heads.step : text.diagram).stripKey(STRIP_BARS)}</span>
          {attends && isChanged && <span>◀ {text.diagram.ownWeightKey}</span>}
          {trace.steps.some(({ forced }) => forced) && (
            <span className="given-key">{text.diagram.givenKey}</span>
          )}
        </div>
      </Panel>
      <FormulaPanel {...inspection} {...{ position, player }} />
    </div>
  );
}
