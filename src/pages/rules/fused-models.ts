import { useMemo } from 'react';
import { isShipped, type ShippedName } from '../../neural/shipped';
import { factsOf, isBundled } from '../../state/bundled';
import { useInference, type Inference } from '../../state/inference';
import { useLinked } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { useModels } from '../../state/models';
import type { ModelHandle } from '../../services/inference/models';

/** Known by name, so that no shipped model is downloaded to find out. */
export const SHIPPED_FUSED: ShippedName = 'zh-en-rules';

export interface FusedModels {
  models: ModelHandle[];
  /** The one that the link's `grammar` names, or the current model if it is fused, or the first. */
  chosen?: ModelHandle;
  pending: boolean;
}

export function useFusedModels(): FusedModels {
  const all = useModels((state) => state.models);
  const ask = useMemo(() => {
    const stored = all.filter(({ id }) => !isShipped(id) && !isBundled(id));
    if (stored.length === 0) return undefined;
    return async (api: Inference): Promise<string[]> => {
      const summaries = await Promise.allSettled(stored.map((model) => api.summarize(model)));
      return summaries.flatMap((summary, at) =>
        summary.status === 'fulfilled' && summary.value.fused ? stored[at].id : [],
      );
    };
  }, [all]);
  const { latest: ids, pending } = useInference(ask);
  const models = all.filter(({ id }) => id === SHIPPED_FUSED || factsOf({ id })?.fused || ids?.includes(id));
  const wanted = [useLinked(rulesLink, 'grammar'), useLinked(rulesLink, 'model')];
  const chosen = wanted.flatMap((id) => models.find((model) => model.id === id) ?? []).at(0) ?? models.at(0);
  return { models, chosen, pending: pending && !ids };
}
