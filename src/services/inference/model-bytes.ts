import { InputError } from '../../base/input-error';
import { messages } from '../../messages';

/** A model's file, fetched if `file` is its address. */
export async function modelBytes({ name, file }: { name: string; file: string | Blob }): Promise<Blob> {
  if (file instanceof Blob) return file;
  const response = await fetch(file).catch(() => undefined);
  if (!response?.ok) throw new InputError(messages.ui.model.cannotFetch(name));
  return response.blob();
}
