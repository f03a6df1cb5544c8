import type { ModelHandle } from '../workers/inference/models';
import { download, fileNameFor } from './files';

export async function modelBytes({ file }: ModelHandle): Promise<Blob> {
  return file instanceof Blob ? file : (await fetch(file)).blob();
}

export async function downloadModel(model: ModelHandle): Promise<void> {
  download(fileNameFor(model.name, '.safetensors'), await modelBytes(model));
}
