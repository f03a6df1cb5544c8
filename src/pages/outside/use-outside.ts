/** The file that the link names, and what its worker finds in it. */
import { useCallback, useMemo, useState } from 'react';
import { messages } from '../../messages';
import type { OutsideSentence } from '../../outside/sentence';
import { typedOf } from '../../outside/typed';
import type { AlignerHandle } from '../../services/align/aligners';
import type { Aligners, OutsideHandle, Study } from '../../services/outside';
import { shippedAligner, storedAligner } from '../../state/aligner';
import { firstFailed, useResult, type JobView } from '../../state/job';
import { useItem, useListed } from '../../state/library';
import { useLinked } from '../../state/link';
import { outsideLink } from '../../state/links/outside';
import type { Item } from '../../storage/item';
import { AnsweredConnection } from '../../state/first-answers';
import type { OutsideApi } from '../../workers/outside.worker';

export const outsideWorker = new AnsweredConnection<OutsideApi>(
  'outside',
  () => new Worker(new URL('../../workers/outside.worker.ts', import.meta.url), { type: 'module' }),
);

export function handleOf({ revision, name, files, details }: Item): OutsideHandle {
  return { id: revision, name, file: files[0], typed: typedOf(details) };
}

/** With no handle, the link names a file that is not in the library. */
export function useOutsideFile(): { handle?: OutsideHandle; item?: Item } {
  const [id, packed] = [useLinked(outsideLink, 'file'), useLinked(outsideLink, 'data')];
  const found = useItem(id);
  return useMemo(() => {
    const text = messages.outside;
    if (packed !== undefined) return { handle: { id: packed, name: text.inLink, packed } };
    if (id === undefined) return { handle: { id: '', name: text.example } };
    return found?.kind === 'attention' ? { handle: handleOf(found), item: found } : {};
  }, [id, packed, found]);
}

/** Every aligner by its name in a link, and the same for the worker. */
export function useAligners(): { byName: Map<string, AlignerHandle>; aligners: Aligners } {
  const asked = useLinked(outsideLink, 'aligner');
  const items = useListed('aligner');
  return useMemo(() => {
    const shipped = { 'zh-en': shippedAligner('zh-en'), 'fr-en': shippedAligner('fr-en') };
    const stored = items.map((item) => [item.id, storedAligner(item)] as const);
    const byName = new Map([...Object.entries(shipped), ...stored]);
    const chosen = asked === undefined ? undefined : byName.get(asked);
    return { byName, aligners: { chosen, shipped, stored: stored.map(([, handle]) => handle) } };
  }, [asked, items]);
}

export interface InView {
  handle: OutsideHandle;
  study: Study;
  index: number;
  sentence: OutsideSentence;
}

/** `shown` is always whole: while another sentence or file is on its way, it is the one before. */
export function useOutside(
  handle: OutsideHandle | undefined,
  aligners: Aligners,
): { shown?: InView; job: JobView; retry(): void } {
  const pair = useLinked(outsideLink, 'pair') ?? 1;
  const ask = useCallback(
    () => outsideWorker.call((api) => api.study(handle!, aligners)),
    [handle, aligners],
  );
  const studying = useResult(handle && ask, { worker: outsideWorker });
  const study = studying.value;
  const fetch = useCallback(async (): Promise<InView> => {
    const index = Math.min(pair, study!.labels.length) - 1;
    const sentence = await outsideWorker.call((api) => api.sentence(handle!, index));
    return { handle: handle!, study: study!, index, sentence };
  }, [handle, study, pair]);
  const fetching = useResult(study && fetch);
  const job = firstFailed(studying, fetching) ?? (study && !studying.pending ? fetching : studying);
  const [last, setLast] = useState<InView>();
  if (fetching.value && fetching.value !== last) setLast(fetching.value);
  return { shown: fetching.value ?? (job.pending ? last : undefined), job, retry: studying.start };
}
