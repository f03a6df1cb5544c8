import { count, plural } from './format';
import { pages } from './pages';

export const library = {
  ...pages.library,
  intro:
    'Your work stays on this device and is sent nowhere. Clearing the browser’s site data deletes it, so export what matters.',
  kinds: {
    run: 'Training runs',
    model: 'Models',
    system: 'Statistical systems',
    corpus: 'Corpora',
    aligner: 'Aligners',
    report: 'Reports',
    texts: 'Files to score',
    links: 'Gold links',
    lecture: 'Lectures',
    attention: 'Attention files',
    notes: 'Notes on errors',
    answers: 'Answers to lectures',
  },
  none: 'None yet.',
  make: {
    run: 'A run saves itself as it trains.',
    model: 'Train one, and press “Use this model”.',
    system: 'Save one on the Statistical or the Rules page.',
    corpus: 'Bring your own, or download one.',
    aligner: 'Train one, and save it.',
    report: 'Run an experiment on the Compare page.',
    texts: 'Drop outputs and references on the BLEU or the Compare page.',
    links: 'Draw or import some on the Align page.',
    lecture: 'Put views in order on the Lectures page.',
    attention: 'Bring attention weights from your own model.',
    notes: 'Label a model’s errors on the Compare page.',
    answers: 'Answer the questions of a lecture.',
  },
  position: (step: number, steps: number): string =>
    step >= steps ? `Finished at step ${count(step)}` : `Step ${count(step)} of ${count(steps)}`,
  size: (bytes: number): string =>
    bytes < 1e6 ? `${count(Math.ceil(bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`,
  date: (time: number): string =>
    new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' }),
  spaceUsed: (items: number, size: string): string => `${plural(items, 'item')}, ${size} in all`,
  unsaved: 'Not saved: only in this tab',
  rename: 'Rename',
  newName: 'New name',
  save: 'Save',
  delete: 'Delete',
  confirmDelete: (dependants: number): string =>
    dependants
      ? `This also deletes ${plural(dependants, 'item')} made from this corpus.`
      : 'Delete this from the library?',
  reallyDelete: 'Yes, delete',
  deleted: (name: string, dependants: number): string =>
    `Deleted “${name}”${dependants ? ` and ${plural(dependants, 'item')} made from it` : ''}.`,
  removedTexts: (names: string[]): string => `Removed ${names.join(', ')}.`,
  wasDeleted: (name: string): string => `“${name}” was deleted from the library.`,
  export: 'Export',
  exportAll: 'Export everything',
  everything: 'Attention Lab library',
  import: 'Import',
  drop: 'Drop an export, a model, a system, an aligner or an attention file',
  working: 'Working on the files…',
  imported: (added: number, known: number): string =>
    `Imported ${plural(added, 'item')}.${known ? ` ${count(known)} ${known === 1 ? 'was' : 'were'} here already.` : ''}`,
  unread: 'The browser’s storage has not answered, so what you saved cannot be shown yet.',
  keeping: {
    persistent: 'The browser has agreed to keep this until you clear the site’s data.',
    evictable:
      'The browser may clear this by itself when the disk is short of space, and Safari does after seven days without a visit.',
  },
  untitled: 'Untitled',
  problems: {
    full: 'The browser’s storage is full, so your newest work is only in this tab.',
    unavailable: 'This browser will not store anything for this site, so your work is only in this tab.',
    newer:
      'A newer release of Attention Lab has changed the storage. Reload to use it; until then your work is only in this tab.',
  },
  downloadUnsaved: 'Download what is not saved',
  archive: {
    foreign: (name: string): string =>
      `${name} is not an Attention Lab export. If it is a corpus, add it on the Data page.`,
    damaged: (name: string): string => `${name} is cut short or damaged. Export or copy it again.`,
    newer: (name: string, version: number, known: number): string =>
      `${name} has format version ${version}, and this release reads up to version ${known}. Update Attention Lab.`,
    tooLarge: (name: string, megabytes: number): string =>
      `${name} holds more than ${count(megabytes)} MB. Export its items one at a time.`,
  },
};
