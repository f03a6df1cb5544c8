import { modelBytes } from '../workers/inference/model-bytes';
import type { ModelHandle } from '../workers/inference/models';
import { download, fileNameFor } from './files';
import { useModels } from './models';

export async function downloadModel(model: ModelHandle): Promise<void> {
  try {
    download(fileNameFor(model.name, '.safetensors'), await modelBytes(model));
  } catch (error) {
    useModels.setState({ error: (error as Error).message });
  }
}
