/** The files of the corpus view and their score. They outlive the view, so that Back from a sentence is instant. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { onLanguageChange } from '../../messages/language';
import type { BleuSettings } from '../../metrics/bleu-settings';
import type { CorpusOverview } from '../../metrics/corpus-view';
import { sampleCorpus } from '../../metrics/presets';
import { changeLink } from '../../state/link';
import type { BleuApi } from '../../workers/bleu.worker';
import { Cancelled, Connection } from '../../workers/connect';
import { sameSettings } from './link-settings';

const MAX_MEGABYTES = 200;
const REFERENCE_NAME = /(?<![a-z])(ref|gold)/i;

export interface CorpusFiles {
  output?: File;
  references: File[];
}

export interface Run {
  files: CorpusFiles;
  settings: BleuSettings;
  done: number;
  overview?: CorpusOverview;
  error?: string;
  cancelled?: boolean;
}

const [output, ...references] = Object.entries(sampleCorpus).map(
  ([name, lines]) => new File([lines.join('\n')], name),
);
export const sampleFiles: CorpusFiles = { output, references };

/** `refusal` says why the last files were not taken. */
export const useCorpus = create<{ files: CorpusFiles; refusal?: string; run?: Run }>(() => ({
  files: sampleFiles,
}));

export const scorer = new Connection<BleuApi>(
  () => new Worker(new URL('../../workers/bleu.worker.ts', import.meta.url), { type: 'module' }),
);

export function isRunOf(run: Run | undefined, files: CorpusFiles, settings: BleuSettings): run is Run {
  return run?.files === files && sameSettings(run.settings, settings);
}

export async function score(files: CorpusFiles, settings: BleuSettings): Promise<void> {
  if (scorer.busy) scorer.stop();
  useCorpus.setState({ run: { files, settings, done: 0 } });
  const update = (changes: Partial<Run>): void =>
    useCorpus.setState(({ run }) => (isRunOf(run, files, settings) ? { run: { ...run, ...changes } } : {}));
  try {
    const onProgress = proxy((done: number) => update({ done }));
    update({
      overview: await scorer.call((api) => api.score(files.output!, files.references, settings, onProgress)),
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) update({ error: (error as Error).message });
  }
}

// A failure is worded anew by trying again.
onLanguageChange(() => {
  const { run } = useCorpus.getState();
  if (run?.error) void score(run.files, run.settings);
});

export function cancelScoring(): void {
  scorer.stop();
  useCorpus.setState(({ run }) => ({ run: run && { ...run, cancelled: true } }));
}

export function setFiles(files: CorpusFiles): void {
  scorer.stop();
  useCorpus.setState({ files, refusal: undefined, run: undefined });
}

/** Where dropped files go: by name if it says “ref” or “gold”; else the first is the output, if one is wanted. */
function place(held: CorpusFiles, dropped: File[]): CorpusFiles {
  const unnamed = dropped.find(({ name }) => !REFERENCE_NAME.test(name));
  if (!unnamed) return { ...held, references: [...held.references, ...dropped] };
  if (dropped.length > 1) return { output: unnamed, references: dropped.filter((file) => file !== unnamed) };
  return held.output && held.references.length === 0
    ? { ...held, references: dropped }
    : { ...held, output: unnamed };
}

/** A picked file can change on disk, and is read again for every change of settings. */
async function copy(file: File): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(messages.bleu.corpus.unreadable(file.name));
  });
  return new File([bytes], file.name);
}

function checkSize(files: (File | undefined)[]): void {
  if (sum(files.map((file) => file?.size ?? 0)) > MAX_MEGABYTES * 1e6)
    throw new InputError(messages.bleu.corpus.tooLarge(MAX_MEGABYTES));
}

/** The user's first file sends the whole sample away. */
export async function takeFiles(picked: File[], role: 'output' | 'references' | 'dropped'): Promise<void> {
  try {
    if (role === 'output' && picked.length > 1)
      throw new InputError(messages.bleu.corpus.oneOutput(picked.length));
    checkSize(picked);
    const copies = await Promise.all(picked.map(copy));
    const { files } = useCorpus.getState();
    const held = files === sampleFiles ? { references: [] } : files;
    const next = {
      output: { ...held, output: copies[0] },
      references: { ...held, references: [...held.references, ...copies] },
      dropped: place(held, copies),
    }[role];
    checkSize([next.output, ...next.references]);
    setFiles(next);
    changeLink({ page: undefined }, 'replace');
  } catch (error) {
    useCorpus.setState({ refusal: (error as Error).message });
  }
}
