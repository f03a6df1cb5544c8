import { lazy, Suspense, useId, type ReactNode } from 'react';
import { messages } from '../messages';
import { isShipped, mainNames, siblingNames, TRANSFORMER } from '../neural/shipped';
import { download, FileButton } from '../ui/files';
import { Icon } from '../ui/icon';
import { isBundled } from '../state/bundled';
import { anyPage, useLinked } from '../state/link';
import { Menu } from '../ui/menu';
import { modelBytes } from '../services/inference/model-bytes';
import { fileNameOf } from '../storage/item';
import { modelFiles, openModelFile, shippedModel, switchModel, useModel, useModels } from '../state/models';
import { Boundary } from '../ui/panel';
import type { ModelHandle } from '../services/inference/models';
import './model-menu.css';

const ModelCard = lazy(async () => ({ default: (await import('./model-card')).ModelCard }));
const PublishedChoices = lazy(async () => ({ default: (await import('./published/choices')).Choices }));

interface Choice {
  model: ModelHandle;
  name?: string;
  contrast?: string;
}

function downloadModel(model: ModelHandle): Promise<void> {
  return modelFiles.start(async () =>
    download(fileNameOf(model.name, '.safetensors'), await modelBytes(model)),
  );
}

function Group({ title, choices }: { title: string; choices: Choice[] }): ReactNode {
  const { model: current } = useModel();
  const heading = useId();
  return (
    <div className="model-group" role="group" aria-labelledby={heading}>
      <p className="note" id={heading}>
        {title}
      </p>
      {choices.map(({ model, name = messages.ui.storedName(model.name), contrast }) => (
        <button
          key={model.id}
          className="menu-item"
          aria-current={model.id === current.id || undefined}
          data-choice={model.id}
          onClick={() => void switchModel(current, model)}
        >
          <bdi>{name}</bdi> {contrast && <span className="note">{contrast}</span>}
        </button>
      ))}
    </div>
  );
}

function Choices({ current, name }: { current: ModelHandle; name: ReactNode }): ReactNode {
  const text = messages.ui.model;
  const models = useModels((state) => state.models);
  const bundled = models.filter(({ id }) => isBundled(id));
  const own = models.filter(({ id }) => !isShipped(id) && !isBundled(id));
  const label = (
    <>
      <span className="note">{text.label}</span>
      {name}
    </>
  );
  return (
    <Menu label={label} className="model-button" control="model">
      {bundled.length > 0 && (
        <Group title={messages.ui.bundled} choices={bundled.map((model) => ({ model }))} />
      )}
      <Group
        title={text.groups.main}
        choices={([...mainNames, TRANSFORMER] as const).map((id) => ({ model: shippedModel(id) }))}
      />
      <Group
        title={text.groups.siblings}
        choices={siblingNames.map((id) => ({ model: shippedModel(id), ...text.siblings[id] }))}
      />
      {own.length > 0 && <Group title={text.groups.own} choices={own.map((model) => ({ model }))} />}
      <div className="model-group published-group">
        <Boundary>
          <Suspense fallback={<p className="note">{messages.ui.loading}</p>}>
            <PublishedChoices />
          </Suspense>
        </Boundary>
      </div>
      <div className="row menu-actions model-actions">
        <button className="menu-item" data-testid="model-card" onClick={() => anyPage.change({ card: true })}>
          {text.about}
        </button>
        <button onClick={() => void downloadModel(current)}>
          <Icon name="download" />
          {text.download}
        </button>
        <FileButton label={text.open} onFiles={([file]) => void openModelFile(file)} />
      </div>
    </Menu>
  );
}

/** Names the current model, and changes, describes, opens and downloads it. Unwanted, it leaves only its test hook. */
export function ModelMenu({ isWanted }: { isWanted: boolean }): ReactNode {
  const { model: current } = useModel();
  const showsCard = useLinked(anyPage, 'card');
  const name = (
    <bdi className="model-name" data-model={current.id} hidden={!isWanted}>
      {messages.ui.storedName(current.name)}
    </bdi>
  );
  return (
    <>
      {isWanted ? <Choices {...{ current, name }} /> : name}
      {showsCard && (
        <Boundary>
          <Suspense>
            <ModelCard model={current} onClose={() => anyPage.change({ card: undefined }, 'replace')} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
