import { useCallback, type ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { translationNumbers } from '../../charts/numbers';
import { messages } from '../../messages';
import { useGlosses } from '../../state/glosses';
import { useInference } from '../../state/inference';
import { useModelSummary } from '../../state/models';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import type { Inspection } from './inspection';
import { TwoSides, type Side } from './two-sides';

function Translated({ model, sentence, control }: Side): ReactNode {
  const {
    latest: map,
    error,
    pending,
  } = useInference(useCallback((api) => api.translate(model, sentence, {}), [model, sentence]));
  const glosses = useGlosses(map?.source, useModelSummary(model).value);
  if (!map) return <Notice error>{error}</Notice>;
  return (
    <div className="stack" aria-busy={pending}>
      <p className="target outcome">{map.text || messages.attention.whatIf.nothingWritten}</p>
      <AttentionFigure {...{ map, glosses, control }} rowHeight={32} />
      <Numbers of={() => translationNumbers(map.sentence, map.text)} />
    </div>
  );
}

export function PairView(inspection: Inspection): ReactNode {
  return (
    <Panel id="pair" title={messages.attention.pair.title}>
      <TwoSides inspection={inspection} Figure={Translated} />
    </Panel>
  );
}
