/** The page's state: the decoder's trace, where in it the user stands, and how to move and change it. */
import { useCallback, useMemo } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { stagesOf, type Moment, type StepTrace } from '../../neural/inspect/decoder-trace';
import { changesAnything, type WhatIf } from '../../neural/inspect/what-if';
import type { ModelSummary } from '../../neural/summary';
import { headWithin, surveyOf, type Head } from '../../neural/transformer/heads';
import { useFocus, usePinned, type FocusControl, type WordFocus } from '../../state/focus';
import { useGlosses, useTargetGlosses, type Glosses } from '../../state/glosses';
import { useHeadChoice, useShowing } from '../../state/heads';
import { useInferenceInTurn, type Inference } from '../../state/inference';
import { useBounded, useLinked, type Mode } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import type { JobView } from '../../state/job';
import type { ModelHandle } from '../../services/inference/models';
import type { TypedTranslation } from '../../services/inference/translate';
import { whatIfChanges } from './what-if-link';

/** A trace, with all that it was computed from. */
export interface Run {
  model: ModelHandle;
  /** The same model, with the chosen head's attention in its maps. */
  showing: ModelHandle;
  summary: ModelSummary;
  sentence: string;
  trace: StepTrace;
  /** The greedy translation with no what-if. */
  own: TypedTranslation;
}

export interface Inspection extends Run {
  glosses: Glosses;
  targetGlosses: Glosses;
  control: FocusControl;
  /** The pinned word, or else the one being written. */
  selected: WordFocus;
  moment: Moment;
  moveTo(moment: Moment): void;
  /** The link's, which during a drag is ahead of the trace's. */
  whatIf: WhatIf;
  change(whatIf: WhatIf, mode?: Mode): void;
}

/** The head of a Transformer that the page follows. */
function useHead(summary?: ModelSummary): Head | undefined {
  const choice = useHeadChoice();
  const kind = useLinked(attentionLink, 'kind');
  return useMemo(
    () =>
      summary?.shape.family === 'transformer'
        ? headWithin(summary.shape, kind, choice, surveyOf(summary))
        : undefined,
    [summary, kind, choice],
  );
}

export function useRun(
  model: ModelHandle,
  opened: ModelSummary | undefined,
  typed: string | undefined,
  whatIf: WhatIf,
): JobView<Run> {
  const sentence = typed ?? '';
  const head = useHead(opened);
  const showing = useShowing(model, head?.kind === 'cross' ? head : {});
  const ask = useCallback(
    async (api: Inference): Promise<Run> => {
      const [summary, own, trace] = await Promise.all([
        api.summarize(model),
        api.translate(showing, sentence, {}),
        api.traceDecoder(showing, sentence, whatIf, head),
      ]);
      return { model, showing, summary, sentence, trace, own };
    },
    [model, showing, head, sentence, whatIf],
  );
  return useInferenceInTurn(opened && sentence.trim() ? ask : undefined);
}

export function useInspection(run: Run, whatIf: WhatIf): Inspection {
  const { trace, own, summary, model } = run;
  const firstStepOf = (focus: WordFocus | undefined): number =>
    focus?.side === 'target' ? trace.target.findIndex(({ word }) => word === focus.word) : -1;
  const suggested = useMemo(() => suggestFocus(own), [own]);
  const pinned = usePinned();
  const opening = [firstStepOf(pinned), firstStepOf(suggested), 0].find((step) => step >= 0)!;
  const [stepNumber] = useBounded(attentionLink, 'step', opening + 1, 1, trace.steps.length);
  // A link that names a step or a change, and no stage, is about what came of it.
  const isFinished = useLinked(attentionLink, 'step') !== undefined || changesAnything(whatIf);
  const stageName = useLinked(attentionLink, 'stage') ?? (isFinished ? 'output' : 'tokens');
  const step = stepNumber - 1;
  const stage = stagesOf(trace.architecture).find((name) => name === stageName) ?? 'output';
  const current: WordFocus = { side: 'target', word: trace.target[step].word };
  const focus = useFocus(current);

  // Once anything is pinned or changed, the opening step could be another, so the moment is written down.
  const stay = { step: stepNumber, stage };
  return {
    ...run,
    whatIf,
    glosses: useGlosses(trace.source, summary),
    targetGlosses: useTargetGlosses(trace.target),
    selected: pinned ?? current,
    moment: { step, stage },
    control: {
      ...focus,
      pin(at) {
        focus.pin(at);
        attentionLink.change(firstStepOf(at) < 0 ? stay : { step: firstStepOf(at) + 1, stage }, 'replace');
      },
    },
    moveTo(moment) {
      // A pinned source word stays, so that its numbers can be followed from step to step.
      if (pinned?.side !== 'source') focus.pin({ side: 'target', word: trace.target[moment.step].word });
      attentionLink.change({ step: moment.step + 1, stage: moment.stage }, 'replace');
    },
    change: (next, mode) => attentionLink.change({ ...whatIfChanges(next, model.id), ...stay }, mode),
  };
}
