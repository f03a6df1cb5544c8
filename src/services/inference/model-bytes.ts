import { download } from '../../base/download';
import { messages } from '../../messages';

/** A model's file, fetched if `file` is its address. */
export async function modelBytes({ name, file }: { name: string; file: string | Blob }): Promise<Blob> {
  const text = messages.loading;
  return file instanceof Blob ? file : download(file, text.failed(text.model(name)));
}
