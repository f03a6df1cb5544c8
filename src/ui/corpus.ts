/** The current corpus: a generated one that the link names, or the user's own files. */
import { useMemo } from 'react';
import { create } from 'zustand';
import { generatedNames } from '../corpus/generated/names';
import type { CorpusSource, OwnFiles } from '../corpus/source';
import { changeLink, useParameter } from './link';

/** The `corpus` parameter for the user's own files. */
export const OWN_CORPUS = 'own';

export const useOwnCorpus = create<{ own?: OwnFiles }>(() => ({}));

/** Keeps its identity until the corpus changes. */
export function useCorpusSource(): CorpusSource {
  const chosen = useParameter('corpus');
  const own = useOwnCorpus((state) => (chosen === OWN_CORPUS ? state.own : undefined));
  const name = generatedNames.find((candidate) => candidate === chosen) ?? generatedNames[0];
  return useMemo(() => own ?? { kind: 'generated', name }, [own, name]);
}

export function chooseOwnCorpus(own: OwnFiles): void {
  useOwnCorpus.setState({ own });
  changeLink({ corpus: OWN_CORPUS });
}
