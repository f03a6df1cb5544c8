/** The home page's translation: traced by the build for the main models' examples, and otherwise computed now. */
import { useCallback, useEffect, useState } from 'react';
import type { BackendChoice } from '../../neural/backends';
import type { ModelSummary } from '../../neural/summary';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { useShowing } from '../../state/heads';
import { useInference, type Inference } from '../../state/inference';
import { firstFailed, type JobView } from '../../state/job';
import { useLinked } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { isPhone } from '../../ui/phone';
import { useSentence } from '../../state/sentence';
import type { ModelHandle } from '../../services/inference/models';
import type { TypedTranslation } from '../../services/inference/translate';
import { useTraced } from './traced';

export interface HomeTranslation {
  summary?: ModelSummary;
  /** While `pending`, the one before. */
  translation?: TypedTranslation;
  pending: boolean;
  blank: boolean;
  failed?: JobView;
  backend?: BackendChoice;
  /** Starts loading the engine and the model, if that has not begun. */
  warmUp(): void;
}

export function useTranslation(model: ModelHandle): HomeTranslation {
  const forcesBackend = useLinked(translateLink, 'backend') !== undefined;
  const { value: traced, pending: awaitsTraces } = useTraced(model.id);
  const [warm, setWarm] = useState(false);
  useEffect(() => {
    // After the first paint. The model and its word splitter are megabytes.
    const frame = requestAnimationFrame(() => setTimeout(() => !isPhone() && setWarm(true)));
    return () => cancelAnimationFrame(frame);
  }, []);

  const summarize = useCallback((api: Inference) => api.summarize(model), [model]);
  const opened = useInference(warm || !(traced || awaitsTraces) ? summarize : undefined);
  const summary = traced?.summary ?? opened.value;
  const { sentence } = useSentence(summary);
  const blank = sentence?.trim() === '';

  const ready =
    traced && !forcesBackend
      ? traced.examples.find(({ translation }) => translation.sentence === sentence)?.translation
      : undefined;
  const showing = useShowing(model);
  const translate = useCallback(
    (api: Inference) => api.translate(showing, sentence!, { width: HOME_BEAM_WIDTH }),
    [showing, sentence],
  );
  const live = useInference(sentence && !blank && !ready && !awaitsTraces ? translate : undefined);
  const askBackend = useCallback((api: Inference) => api.backend(), []);
  const backend = useInference(opened.value || live.latest ? askBackend : undefined);

  const [shown, setShown] = useState<{ model: ModelHandle; translation?: TypedTranslation }>();
  const current = ready ?? live.value;
  if (!live.pending && (shown?.translation !== current || shown?.model !== model))
    setShown({ model, translation: current });
  const translation = current ?? (live.pending && shown?.model === model ? shown.translation : undefined);
  return {
    summary,
    translation,
    pending: live.pending,
    blank,
    failed: firstFailed(opened, live),
    backend: backend.value,
    warmUp: () => setWarm(true),
  };
}
