import type { ModelHandle } from '../workers/inference/models';
import { download, fileNameFor } from './files';

export async function downloadModel({ file, name }: ModelHandle): Promise<void> {
  download(fileNameFor(name, '.safetensors'), file instanceof Blob ? file : await (await fetch(file)).blob());
}
