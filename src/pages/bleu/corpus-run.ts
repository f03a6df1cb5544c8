/** The files of the corpus view, and the job that scores them. Its result outlives the view, so Back is instant. */
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import type { BleuSettings } from '../../metrics/bleu-settings';
import { Job, type Context } from '../../state/job';
import { copyText, KeptTexts, type KeptText } from '../../state/kept-texts';
import { bleuLink } from '../../state/links/bleu';
import type { BleuApi } from '../../workers/bleu.worker';
import { Connection } from '../../workers/connect';

const MAX_MEGABYTES = 200;
const REFERENCE_NAME = /(?<![a-z])(ref|gold)/i;

export const roles = ['reference', 'output'] as const;
export type Role = (typeof roles)[number];
export type OwnFile = KeptText<Role>;
export const ownFiles = new KeptTexts(bleuLink, bleuLink.address({ mode: 'corpus' }), roles);

export interface Order {
  output: File;
  references: File[];
  settings: BleuSettings;
}

export const scorer = new Connection<BleuApi>(
  () => new Worker(new URL('../../workers/bleu.worker.ts', import.meta.url), { type: 'module' }),
);

export const scoring = new Job(
  ({ output, references, settings }: Order, { report }: Context<number>) =>
    scorer.call((api) => api.score(output, references, settings, report)),
  { worker: scorer },
);

/** With no files of the user's, the page shows its sample. */
export function setFiles(files: OwnFile[]): void {
  taking.clear(({ status }) => status === 'failed');
  scoring.clear();
  ownFiles.write(files);
  bleuLink.change({ page: undefined }, 'replace');
}

/** Of files dropped on neither box: the first that is not named “ref” or “gold”, unless references are awaited. */
function outputAmong(dropped: File[], held: OwnFile[]): File | undefined {
  const awaitsReferences = dropped.length === 1 && held.length === 1 && held[0].role === 'output';
  return awaitsReferences ? undefined : dropped.find(({ name }) => !REFERENCE_NAME.test(name));
}

/** A new output replaces the old one. An output dropped together with references replaces all the files. */
export const taking = new Job(
  async ({ picked, role }: { picked: File[]; role?: Role }): Promise<void> => {
    const text = messages.bleu.corpus;
    if (role === 'output' && picked.length > 1) throw new InputError(text.oneOutput(picked.length));
    const held = ownFiles.read();
    const output = role ? (role === 'output' ? picked[0] : undefined) : outputAmong(picked, held);
    const staying = held.filter((each) => !output || (picked.length === 1 && each.role !== 'output'));
    if (sum([...picked, ...staying.map(({ file }) => file)].map(({ size }) => size)) > MAX_MEGABYTES * 1e6)
      throw new InputError(text.tooLarge(MAX_MEGABYTES));
    const copies = picked.map((file) => copyText<Role>(file, file === output ? 'output' : 'reference'));
    setFiles([...staying, ...(await Promise.all(copies))]);
  },
  { queue: true },
);
