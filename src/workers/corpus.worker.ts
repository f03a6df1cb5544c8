import { expose } from 'comlink';
import { loadCorpus } from '../corpus/load';
import { checkFiles } from '../corpus/read-pairs';
import type { OwnFiles } from '../corpus/source';

const api = {
  /** Checks that picked files hold a corpus, and chooses which side is the source. */
  async admit(picked: File[]): Promise<OwnFiles> {
    checkFiles(picked);
    // Copies, since a picked file can change on disk.
    const files = await Promise.all(
      picked.map(async (file) => new File([await file.arrayBuffer()], file.name)),
    );
    const { scripts } = (await loadCorpus({ kind: 'files', files, swapped: false })).summary;
    // Tatoeba's Chinese export puts English first, and the app translates into English.
    return {
      kind: 'files',
      files,
      swapped: files.length === 1 && scripts.source === 'latin' && scripts.target === 'han',
    };
  },
};

export type CorpusApi = typeof api;
expose(api);
