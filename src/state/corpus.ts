/** The current corpus: the generated or stored one that the link names. */
import { useEffect } from 'react';
import { download } from '../base/download';
import { generatedNames, type GeneratedName } from '../corpus/generated/names';
import type { CorpusSource, OwnFiles } from '../corpus/source';
import { messages } from '../messages';
import type { Item } from '../storage/item';
import { bundledItems, isBundled } from './bundled';
import { Job } from './job';
import { findItem, saveItem, saveItemAs, useLibrary } from './library';
import { anyPage, go, useLinked } from './link';
import { amended } from './view';

/** One object for each state of a corpus, so that a page can tell by identity when it changes. */
const sources = new Map<string, CorpusSource>();

export function generatedSource(name: GeneratedName): CorpusSource {
  if (!sources.has(name)) sources.set(name, { kind: 'generated', name });
  return sources.get(name)!;
}

export function storedSource({ id, name, revision, files, details }: Item): OwnFiles {
  const key = `${revision} ${name}`;
  if (!sources.has(key)) sources.set(key, { ...(details as OwnFiles), kind: 'files', id, name, files });
  return sources.get(key) as OwnFiles;
}

/** What the link's `corpus` parameter says for a source. */
export function corpusId(source: CorpusSource): string | undefined {
  return source.kind === 'generated' ? source.name : source.id;
}

/** If this browser has no such corpus, the first generated one. */
export function sourceNamed(id: string | undefined): CorpusSource {
  const item = findItem(id);
  return item?.kind === 'corpus'
    ? storedSource(item)
    : generatedSource(generatedNames.find((name) => name === id) ?? generatedNames[0]);
}

/** Brings a bundled corpus into the library, where the runs that are made from it need it. The shell shows how it goes. */
export const fetchingCorpus = new Job(async (id: string, { signal }) => {
  const { name, files: bundled, details } = bundledItems.find((item) => item.id === id)!;
  const explain = messages.loading.failed(messages.loading.named(name));
  const files = await Promise.all(
    bundled.map(async (file) => new File([await download(file.address, explain)], file.name)),
  );
  signal.throwIfAborted();
  const item = await saveItemAs(id, { kind: 'corpus', name, files, details });
  // The library may have had the same corpus under another id.
  if (item.id !== id && anyPage.read().corpus === id)
    go(amended(anyPage.to(), { corpus: item.id }), 'replace');
});

export function useCorpusSource(): CorpusSource {
  const chosen = useLinked(anyPage, 'corpus');
  const isDue = useLibrary(() => isBundled(chosen) && !findItem(chosen));
  useEffect(() => void (isDue && fetchingCorpus.start(chosen!)), [isDue, chosen]);
  return useLibrary(() => sourceNamed(chosen));
}

export function useCorpusIsMissing(): boolean {
  const chosen = useLinked(anyPage, 'corpus');
  return useLibrary(() => corpusId(sourceNamed(chosen))) !== (chosen ?? generatedNames[0]);
}

/** Stores a corpus and makes it current. One with an `id` replaces that corpus's settings. */
export async function saveCorpus({ id, name, files, ...details }: OwnFiles): Promise<void> {
  const item = await saveItem({ kind: 'corpus', name, files, details }, findItem(id));
  anyPage.change({ corpus: item.id }, id ? 'replace' : 'push');
}
