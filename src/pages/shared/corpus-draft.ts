/** Sentences on their way to becoming a corpus. They wait for the Data page, whichever page is showing. */
import { create } from 'zustand';
import type { ReadOptions } from '../../corpus/options';
import type { OwnFiles } from '../../corpus/source';
import { anyPage, useLink } from '../../state/link';

/** Files, newly picked or those of a kept corpus, and what has been decided about them. */
export interface Draft extends Pick<OwnFiles, 'id' | 'files'> {
  reading: ReadOptions;
  /** How a kept corpus is read now. */
  saved?: ReadOptions;
  name?: string;
  swapped?: boolean;
  credit?: string;
  simplify?: boolean;
}

/** `pasted` outlives its panel, so that Cancel in the preview does not lose what was typed. */
export const useCorpusDraft = create<{ open?: Draft | 'paste'; pasted: string[] }>(() => ({
  pasted: ['', ''],
}));

export const openDraft = (open: Draft | 'paste' | undefined): void => useCorpusDraft.setState({ open });
export const previewFiles = (files: File[]): void => openDraft({ files, reading: {} });

// A draft covers the corpus that was current when it began, until another is chosen.
let covered = anyPage.read().corpus;
useLink.subscribe(() => {
  const { corpus } = anyPage.read();
  if (corpus !== covered) openDraft(undefined);
  covered = corpus;
});
