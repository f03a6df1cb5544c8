import { useMemo } from 'react';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { useInference, type Inference } from '../../state/inference';
import { useLinked } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { useModel } from '../../state/models';
import { useSentence, useTypedReference } from '../../state/sentence';
import type { OfferedSystem } from '../../state/system-choices';
import type { Texts } from './link-texts';
import { useSystemTranslation, type Translated } from './system-translation';

interface ModelTexts extends Translated {
  sentence?: string;
  /** Absent while the translation is pending. */
  texts?: Texts;
}

function useModelTranslation(wanted: boolean): Translated {
  const { model } = useModel();
  const { value: summary, error: modelError } = useInference(
    useMemo(() => (wanted ? (api: Inference) => api.summarize(model) : undefined), [wanted, model]),
  );
  const { sentence } = useSentence(summary);
  const { value: translation, error } = useInference(
    useMemo(
      () => summary && ((api: Inference) => api.translate(model, sentence!, { width: HOME_BEAM_WIDTH })),
      [summary, model, sentence],
    ),
  );
  return { summary, translation: translation?.text, error: modelError ?? error };
}

/**
 * The translation of the current sentence by `system`, or else by the current model, as the first candidate. The
 * other typed texts count only if they were typed for that sentence. Nothing is loaded unless it is `wanted`.
 */
export function useModelTexts(wanted: boolean, typed: Texts, system?: OfferedSystem): ModelTexts {
  const byModel = useModelTranslation(wanted && !system);
  const bySystem = useSystemTranslation(wanted ? system : undefined);
  const translated = system ? bySystem : byModel;
  const { sentence, reference = '' } = useSentence(translated.summary);
  const typedElsewhere = useTypedReference(sentence);
  const [typedFor, formerly] = [useLinked(bleuLink, 'typed-for'), useLinked(bleuLink, 'for')];
  const isTyped = typed.references.length > 0;
  const belongs = isTyped && (typedFor ?? formerly) === sentence;
  if (translated.translation === undefined) return { ...translated, sentence };
  const texts = {
    candidates: [translated.translation, ...(belongs ? typed.candidates.slice(1) : [])],
    references: belongs ? typed.references : [typedElsewhere ?? reference],
    off: belongs || !isTyped ? typed.off : [],
  };
  return { ...translated, sentence, texts };
}
