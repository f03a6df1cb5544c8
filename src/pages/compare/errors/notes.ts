/** A student's labels and notes. Each belongs to one model's output for one source, and holds a copy of both. */
import { z } from '../../../base/zod';
import { errorLabels, type ErrorLabel } from '../../../services/compare/error-kinds';
import { sentenceSchema, settingSchema, type Analysis } from '../../../services/compare/errors-file';
import { KeptEntries, timeSchema, type Held } from '../../../state/kept-entries';
import { findItem } from '../../../state/library';

export const NOTE_LIMIT = 2000;

const caseSchema = sentenceSchema.extend(settingSchema.shape);
const noteSchema = caseSchema.extend({
  labels: z.array(z.enum(errorLabels)),
  text: z.string(),
  time: timeSchema,
});

/** A translated sentence, with all that is needed to show it and to translate it again. */
export type Case = z.infer<typeof caseSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Notes = Map<string, Held<Note>>;
export type NotedModel = Analysis['model'];

const keyOf = ({ source, output }: Case, model: string): string => JSON.stringify([model, source, output]);
export const keptNotes = new KeptEntries('notes', noteSchema, keyOf);

const isWritten = ({ labels, text }: Note): boolean => labels.length > 0 || text !== '';

export function noteOn(notes: Notes, model: NotedModel, sentence: Case): Note | undefined {
  const note = notes.get(keyOf(sentence, model.id))?.entry;
  return note && isWritten(note) ? note : undefined;
}

export function writeNote(
  model: NotedModel,
  sentence: Case,
  changes: Partial<Pick<Note, 'labels' | 'text'>>,
): void {
  const { labels = [], text = '' } = noteOn(keptNotes.read(), model, sentence) ?? {};
  keptNotes.write(model.id, model.name, { ...caseSchema.parse(sentence), labels, text, ...changes });
}

/** An output may have several faults, and then it is not fine. */
export function toggled(labels: ErrorLabel[], label: ErrorLabel): ErrorLabel[] {
  if (labels.includes(label)) return labels.filter((other) => other !== label);
  const stays = (other: ErrorLabel): boolean =>
    label !== 'fine' && other !== 'fine' && labels.includes(other);
  return errorLabels.filter((other) => other === label || stays(other));
}

export const worstFirst = <Each extends Case>(cases: Each[]): Each[] =>
  cases.toSorted((a, b) => a.chrf - b.chrf || a.line - b.line);

export interface ModelNotes {
  model: NotedModel;
  /** The id of a library item that holds some of them. */
  item: string;
  notes: Note[];
}

/** Every model that has notes, whether or not it still exists. */
export function notesByModel(notes: Notes): ModelNotes[] {
  const groups = new Map<string, ModelNotes>();
  for (const { entry, subject: id, item } of notes.values()) {
    if (!isWritten(entry)) continue;
    const model = { id, name: findItem(id)?.name ?? item.name };
    if (!groups.has(id)) groups.set(id, { model, item: item.id, notes: [] });
    groups.get(id)!.notes.push(entry);
  }
  return [...groups.values()].map((group) => ({ ...group, notes: worstFirst(group.notes) }));
}

export const tallyOf = (notes: Note[]): [ErrorLabel, number][] =>
  errorLabels.map((label) => [label, notes.filter(({ labels }) => labels.includes(label)).length]);
