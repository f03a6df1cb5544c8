/** The five stages as a strip, which is also the page's tabs. */
import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { DictionaryGap } from '../../statistical/word/dictionary-gap';
import type { Method } from '../../statistical/word/stages';
import { STAGES, statisticalLink } from '../../state/links/statistical';
import type { WorkbenchHandle } from '../../services/statistical/workbench';
import { StageFace, StageStrip } from '../shared/stage-strip';
import { useAnswer, type Api } from './worker';

type Stage = (typeof STAGES)[number];

export function useBleu(handle: WorkbenchHandle, method: Method): { bleu?: number; text: string } {
  const { value, pending } = useAnswer(useCallback((api: Api) => api.bleu(handle, method), [handle, method]));
  return { bleu: value, text: pending ? '…' : messages.statistical.bleu(value) };
}

/** What the second stage starts from. */
function CountingBleu({ handle }: { handle: WorkbenchHandle }): ReactNode {
  return <span>{useBleu(handle, 'counts').text} →</span>;
}

/** Gives the larger of two measured causes: the entries of several words, or one word on which they disagree. */
function evidenceFor({ own, ibm, withPhrases, weightiest }: DictionaryGap): string | undefined {
  const { gap: text } = messages.statistical;
  const gain = (bleu: number): number => Math.sign(own - ibm) * (bleu - ibm);
  if (gain(withPhrases) > gain(weightiest?.bleu ?? ibm)) return text.phrases(withPhrases);
  return weightiest && text.example(weightiest);
}

/** The second stage is no step up from the first: it starts again, with a simpler dictionary. */
export function WhyStageTwo({ handle }: { handle: WorkbenchHandle }): ReactNode {
  const { gap: text, bleu } = messages.statistical;
  const { value: gap, pending } = useAnswer(useCallback((api: Api) => api.gap(handle), [handle]));
  if (!gap && !pending) return null;
  const isLevel = gap && bleu(gap.own) === bleu(gap.ibm);
  return (
    <p className="note stage-reason" data-caption="stage-two" aria-busy={pending}>
      {gap && (
        <>
          <b>{isLevel ? text.level(gap.own) : text.change(gap.own, gap.ibm)}</b> {text.why}{' '}
          {text.differ(gap.differing)} {!isLevel && evidenceFor(gap)}
        </>
      )}
    </p>
  );
}

interface Props {
  handle: WorkbenchHandle;
  stage: Stage;
  outputs?: Record<Method, string>;
  pending: boolean;
}

function StageTab({ handle, stage, outputs, pending, isOpen }: Props & { isOpen: boolean }): ReactNode {
  const text = messages.statistical;
  const method = stage === 'dictionary' ? 'ibm' : stage;
  const { bleu = 0, text: score } = useBleu(handle, method);
  return (
    <button
      className="stage-card"
      aria-pressed={isOpen}
      data-testid={`stage-${stage}`}
      title={text.methods[method]}
      onClick={() => statisticalLink.change({ stage })}
    >
      <StageFace
        {...{ pending, score }}
        number={STAGES.indexOf(stage) + 1}
        name={text.stages[stage]}
        output={outputs?.[method]}
        lead={stage === 'dictionary' && <CountingBleu handle={handle} />}
        share={bleu / 100}
      />
    </button>
  );
}

export function StageTabs(props: Props): ReactNode {
  return (
    <StageStrip label={messages.statistical.stagesLabel}>
      {STAGES.map((stage) => (
        <StageTab key={stage} {...props} stage={stage} isOpen={stage === props.stage} />
      ))}
    </StageStrip>
  );
}
