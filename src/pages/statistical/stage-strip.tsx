/** The five stages side by side, each with its translation and its test BLEU. They are also the page's tabs. */
import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { Method } from '../../statistical/word/stages';
import { STAGES, statisticalLink } from '../../state/links/statistical';
import type { WorkbenchHandle } from '../../services/statistical/workbench';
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

interface Props {
  handle: WorkbenchHandle;
  stage: Stage;
  outputs?: Record<Method, string>;
  pending: boolean;
}

function StageCard({ handle, stage, outputs, pending, isOpen }: Props & { isOpen: boolean }): ReactNode {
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
      <span className="stage-name">
        <span className="stage-number">{STAGES.indexOf(stage) + 1}</span>
        {text.stages[stage]}
      </span>
      <bdi className="stage-output target" data-output aria-busy={pending}>
        {outputs?.[method]}
      </bdi>
      <span className="stage-bleu note">
        {text.testBleu} {stage === 'dictionary' && <CountingBleu handle={handle} />}
        <b data-bleu>{score}</b>
        <span className="meter">
          <span style={{ width: `${bleu}%` }} />
        </span>
      </span>
    </button>
  );
}

export function StageStrip(props: Props): ReactNode {
  return (
    <div className="stage-strip" role="group" aria-label={messages.statistical.stagesLabel}>
      {STAGES.map((stage) => (
        <StageCard key={stage} {...props} stage={stage} isOpen={stage === props.stage} />
      ))}
    </div>
  );
}
