import { useMemo } from 'react';
import { english, messages } from '../messages';
import { isShippedSystem } from '../statistical/shipped';
import { systemKinds } from '../statistical/system-summary';
import type { SystemToTrain } from '../services/systems/chosen';
import { corpusHandle } from './aligner';
import { useCorpusSource } from './corpus';
import { useSystems, type StoredSystem } from './systems';

export type OfferedSystem = StoredSystem | SystemToTrain;

/** The shipped and saved systems, and then one of each kind to train on the current corpus. */
export function useOfferedSystems(): OfferedSystem[] {
  const saved = useSystems();
  const source = useCorpusSource();
  const toTrain = useMemo(
    () => systemKinds.map((id) => ({ id, name: english.systems.kinds[id], corpus: corpusHandle(source) })),
    [source],
  );
  return useMemo(() => [...saved, ...toTrain], [saved, toTrain]);
}

export function systemNote(system: OfferedSystem): string {
  const text = messages.systems;
  if (!('record' in system)) return text.toTrain;
  const facts = text.facts(system.record.corpus.pairs, system.record.devBleu);
  return isShippedSystem(system.id) ? text.shipped(facts) : facts;
}
