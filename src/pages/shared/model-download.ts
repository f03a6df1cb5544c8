import { modelBytes } from '../../services/inference/model-bytes';
import type { ModelHandle } from '../../services/inference/models';
import { download, fileNameFor } from '../../ui/files';
import { useModels } from '../../state/models';

export async function downloadModel(model: ModelHandle): Promise<void> {
  try {
    download(fileNameFor(model.name, '.safetensors'), await modelBytes(model));
  } catch (error) {
    useModels.setState({ error: (error as Error).message });
  }
}
