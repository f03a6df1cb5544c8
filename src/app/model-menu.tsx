import type { ReactNode } from 'react';
import { messages } from '../messages';
import { FileButton } from '../ui/files';
import { Icon } from '../ui/icon';
import { Menu } from '../ui/menu';
import { downloadModel } from '../ui/model-download';
import { openModelFile, switchModel, useModel, useModels } from '../ui/models';

/** Names the current model on every page, and changes, opens and downloads it. */
export function ModelMenu(): ReactNode {
  const text = messages.ui.model;
  const { model: current } = useModel();
  const models = useModels((state) => state.models);
  const label = (
    <>
      <span className="note">{text.label}</span>
      <bdi className="model-name" data-model={current.id}>
        {messages.ui.storedName(current.name)}
      </bdi>
    </>
  );
  return (
    <Menu label={label} className="model-button">
      {models.map((model) => (
        <button
          key={model.id}
          className="menu-item"
          aria-current={model === current || undefined}
          onClick={() => void switchModel(current, model)}
        >
          <bdi>{messages.ui.storedName(model.name)}</bdi>
          <span className="note">{model.file instanceof Blob ? text.local : text.builtIn}</span>
        </button>
      ))}
      <div className="row menu-actions">
        <FileButton label={text.open} onFiles={([file]) => void openModelFile(file)} />
        <button onClick={() => void downloadModel(current)}>
          <Icon name="download" />
          {text.download}
        </button>
      </div>
    </Menu>
  );
}
