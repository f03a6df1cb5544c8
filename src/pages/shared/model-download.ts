import { modelBytes } from '../../services/inference/model-bytes';
import type { ModelHandle } from '../../services/inference/models';
import { download } from '../../ui/files';
import { modelFiles } from '../../state/models';
import { fileNameOf } from '../../storage/item';

export function downloadModel(model: ModelHandle): Promise<void> {
  return modelFiles.start(async () =>
    download(fileNameOf(model.name, '.safetensors'), await modelBytes(model)),
  );
}
