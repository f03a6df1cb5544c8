import { useMemo } from 'react';
import type { ModelSummary } from '../../neural/summary';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { useInference, type Inference } from '../../ui/inference';
import { useParameter } from '../../ui/link';
import { useModel } from '../../ui/models';
import { useSentence } from '../../ui/sentence';
import type { Texts } from './link-texts';

interface ModelTexts {
  summary?: ModelSummary;
  sentence?: string;
  /** Absent while the translation is pending. */
  texts?: Texts;
  error?: string;
}

/**
 * The model's translation of the current sentence, as the first candidate. The other typed texts count only
 * if they were typed `for` that sentence. No model is loaded unless it is `wanted`.
 */
export function useModelTexts(wanted: boolean, typed: Texts): ModelTexts {
  const { model } = useModel();
  const { value: summary, error: modelError } = useInference(
    useMemo(() => (wanted ? (api: Inference) => api.summarize(model) : undefined), [wanted, model]),
  );
  const { sentence, reference = '' } = useSentence(summary);
  const { value: translation, error } = useInference(
    useMemo(
      () => summary && ((api: Inference) => api.translate(model, sentence!, { width: HOME_BEAM_WIDTH })),
      [summary, model, sentence],
    ),
  );
  const belongs = useParameter('for') === sentence && typed.references.length > 0;
  const texts = translation && {
    candidates: [translation.text, ...(belongs ? typed.candidates.slice(1) : [])],
    references: belongs ? typed.references : [reference],
    off: typed.off,
  };
  return { summary, sentence, texts, error: modelError ?? error };
}
