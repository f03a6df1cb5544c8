/** Which models and statistical systems are ticked. */
import { useMemo } from 'react';
import { changeLink, useParameter } from '../../state/link';
import { useModels } from '../../state/models';
import { useOfferedSystems, type OfferedSystem } from '../../state/system-choices';
import type { ModelHandle } from '../../services/inference/models';
import { noSelection } from './selection';

type Entrant = ModelHandle | OfferedSystem;

export interface Entrants {
  offered: { models: ModelHandle[]; systems: OfferedSystem[] };
  ticked: Entrants['offered'];
  toggle(entrant: Entrant): void;
  /** Whether the link ticks one that this browser lacks. */
  missing: boolean;
}

const idsIn = (parameter?: string): string[] => parameter?.split('_') ?? [];

/** The first shipped model and all that the user saved start ticked. The link lists the exceptions, either way. */
export function useEntrants(): Entrants {
  const models = useModels((state) => state.models);
  const systems = useOfferedSystems();
  const [added, removed] = [useParameter('with'), useParameter('without')];
  return useMemo(() => {
    const all: Entrant[] = [...models, ...systems];
    const startsTicked = (entrant: Entrant): boolean =>
      entrant === models[0] || ('file' in entrant && entrant.file instanceof Blob);
    const isTicked = (entrant: Entrant): boolean =>
      !idsIn(removed).includes(entrant.id) && (startsTicked(entrant) || idsIn(added).includes(entrant.id));
    const toggle = (changed: Entrant): void => {
      const willBeTicked = (entrant: Entrant): boolean => isTicked(entrant) !== (entrant === changed);
      const exceptions = (ticked: boolean): string | undefined =>
        all
          .filter((entrant) => willBeTicked(entrant) === ticked && startsTicked(entrant) !== ticked)
          .map(({ id }) => id)
          .join('_') || undefined;
      changeLink({ with: exceptions(true), without: exceptions(false), ...noSelection }, 'replace');
    };
    return {
      offered: { models, systems },
      ticked: { models: models.filter(isTicked), systems: systems.filter(isTicked) },
      toggle,
      missing: idsIn(added).some((id) => !all.some((entrant) => entrant.id === id)),
    };
  }, [models, systems, added, removed]);
}
