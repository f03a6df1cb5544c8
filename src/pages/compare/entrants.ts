/** Which models and statistical systems are ticked. */
import { useMemo } from 'react';
import { factsOf, isBundled } from '../../state/bundled';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { useDirectedModels } from '../../state/models';
import { useOfferedSystems, type OfferedSystem } from '../../state/system-choices';
import type { ModelHandle } from '../../services/inference/models';

type Entrant = ModelHandle | OfferedSystem;

export interface Entrants {
  offered: { models: ModelHandle[]; systems: OfferedSystem[] };
  ticked: Entrants['offered'];
  toggle(entrant: Entrant): void;
  /** The id of one that the link ticks and this browser lacks. */
  missing?: string;
}

/**
 * The first shipped model and all that the user saved start ticked. So do bundled ones, as they did when the lecturer
 * made a link, but a published one is large and must be the current model. The link lists the exceptions, either way.
 */
export function useEntrants(): Entrants {
  const models = useDirectedModels();
  const systems = useOfferedSystems();
  const [added, removed] = [useLinked(compareLink, 'with'), useLinked(compareLink, 'without')];
  const current = useLinked(compareLink, 'model');
  return useMemo(() => {
    const all: Entrant[] = [...models, ...systems];
    const startsTicked = (entrant: Entrant): boolean =>
      isBundled(entrant.id)
        ? !factsOf(entrant)?.card || entrant.id === current
        : entrant === models[0] || ('file' in entrant && entrant.file instanceof Blob);
    const isTicked = (entrant: Entrant): boolean =>
      !removed.includes(entrant.id) && (startsTicked(entrant) || added.includes(entrant.id));
    const toggle = (changed: Entrant): void => {
      const willBeTicked = (entrant: Entrant): boolean => isTicked(entrant) !== (entrant === changed);
      const exceptions = (ticked: boolean): string[] =>
        all
          .filter((entrant) => willBeTicked(entrant) === ticked && startsTicked(entrant) !== ticked)
          .map(({ id }) => id);
      compareLink.change({ with: exceptions(true), without: exceptions(false) }, 'replace');
    };
    return {
      offered: { models, systems },
      ticked: { models: models.filter(isTicked), systems: systems.filter(isTicked) },
      toggle,
      missing: added.find((id) => !all.some((entrant) => entrant.id === id)),
    };
  }, [models, systems, added, removed, current]);
}
