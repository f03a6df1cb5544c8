/** Brings corpora in: previews files, checks them, and downloads those on offer. */
import { admit, copyFiles } from '../../corpus/admit';
import type { downloadCorpus } from '../../corpus/download';
import { bytesOf } from '../../corpus/load';
import type { Offer } from '../../corpus/offers';
import type { ReadOptions } from '../../corpus/options';
import { previewFiles } from '../../corpus/preview';

export const intakeApi = {
  admit,
  copyFiles,
  preview: async (files: File[], options: ReadOptions): Promise<Awaited<ReturnType<typeof previewFiles>>> =>
    previewFiles(await bytesOf(files), options),
  download: async (
    offer: Offer,
    site: string,
    onProgress: (done: number) => void,
  ): ReturnType<typeof downloadCorpus> =>
    (await import('../../corpus/download')).downloadCorpus(offer, site, onProgress),
};
