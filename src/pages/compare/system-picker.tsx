import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useCorpusSource } from '../../ui/corpus';
import { CheckField, SelectField } from '../../ui/fields';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { changeLink } from '../../ui/link';
import { Menu } from '../../ui/menu';
import { ModelNote } from '../../ui/model-note';
import { useModels, useModelSummary } from '../../ui/models';
import { Panel } from '../../ui/panel';
import type { ModelHandle } from '../../workers/inference/models';
import { reader } from './connection';
import { changeFile, useFiles } from './files';
import { noSelection } from './selection';

function ModelRow({
  model,
  chosen,
  onChange,
}: {
  model: ModelHandle;
  chosen: boolean;
  onChange(): void;
}): ReactNode {
  const { value: summary, error } = useModelSummary(model);
  return (
    <li className="row">
      <CheckField label={messages.ui.storedName(model.name)} value={chosen} onChange={onChange} />
      <span className="note">{summary ? <ModelNote summary={summary} /> : error}</span>
    </li>
  );
}

/** So that another system can translate the same sentences. */
export function TestSetMenu(): ReactNode {
  const text = messages.compare.systems;
  const corpus = useCorpusSource();
  const save = async (side: keyof typeof text.sides): Promise<void> => {
    const { sources, references } = await reader.call((api) => api.testSet(corpus));
    const lines = side === 'source' ? sources! : references[0].lines;
    download(`test.${side}.txt`, new Blob([lines.map((line) => `${line}\n`).join('')]));
  };
  return (
    <Menu label={text.download} className="quiet">
      {(['source', 'reference'] as const).map((side) => (
        <button
          key={side}
          className="menu-item"
          onClick={() => save(side).catch(({ message }: Error) => useFiles.setState({ error: message }))}
        >
          {text.sides[side]}
        </button>
      ))}
    </Menu>
  );
}

export function SystemPicker({ chosen }: { chosen: ModelHandle[] }): ReactNode {
  const text = messages.compare.systems;
  const models = useModels((state) => state.models);
  const files = useFiles((state) => state.files);
  const toggle = (model: ModelHandle): void => {
    const without = models.filter((other) => chosen.includes(other) === (other === model));
    changeLink({ without: without.map(({ id }) => id).join('_') || undefined, ...noSelection }, 'replace');
  };
  return (
    <Panel title={text.title}>
      <ul className="compare-systems">
        {models.map((model) => (
          <ModelRow
            key={model.id}
            model={model}
            chosen={chosen.includes(model)}
            onChange={() => toggle(model)}
          />
        ))}
        {files.map((file) => (
          <li key={file.name} className="row">
            <SelectField
              label={file.name}
              value={file.role}
              options={text.roles}
              onChange={(role) => changeFile(file, role)}
            />
            <button
              className="quiet icon-only"
              aria-label={text.remove(file.name)}
              onClick={() => changeFile(file)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
