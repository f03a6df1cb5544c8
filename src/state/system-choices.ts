import { useMemo } from 'react';
import { english, messages } from '../messages';
import { systemKinds } from '../statistical/system-summary';
import type { SystemToTrain } from '../services/systems/chosen';
import { corpusHandle } from './aligner';
import { useCorpusSource } from './corpus';
import { useSystems, type StoredSystem } from './systems';

export type OfferedSystem = StoredSystem | SystemToTrain;

/** The saved systems, and then one of each kind to train on the current corpus. */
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
  return 'record' in system ? text.facts(system.record.corpus.pairs, system.record.devBleu) : text.toTrain;
}
