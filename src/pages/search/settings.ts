import { useMemo } from 'react';
import type { BeamSettings } from '../../search/beam';
import { useLinked } from '../../state/link';
import { searchLink } from '../../state/links/search';

export type ChosenSettings = Pick<BeamSettings, 'width' | 'normalize'> & Partial<BeamSettings>;

export function useSettings(): ChosenSettings {
  const width = useLinked(searchLink, 'k');
  const normalize = useLinked(searchLink, 'score') === 'normalized';
  const stepLimit = useLinked(searchLink, 'limit');
  const finishCount = useLinked(searchLink, 'finish');
  return useMemo(
    () => ({ width, normalize, stepLimit, finishCount }),
    [width, normalize, stepLimit, finishCount],
  );
}
