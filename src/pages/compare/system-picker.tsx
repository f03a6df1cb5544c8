import type { ReactNode } from 'react';
import type { Direction } from '../../corpus/room/directions';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { useCorpusSource } from '../../state/corpus';
import { Job } from '../../state/job';
import { useKeptTexts } from '../../state/kept-texts';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { CheckField, SelectField } from '../../ui/fields';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Menu } from '../../ui/menu';
import { BundledLast } from '../shared/bundled-group';
import { ModelNote } from '../shared/model-note';
import { useModelSummary } from '../../state/models';
import { Panel } from '../../ui/panel';
import { systemNote } from '../../state/system-choices';
import type { ModelHandle } from '../../services/inference/models';
import { connectCompare } from './connection';
import type { Entrants } from './entrants';
import { addedFiles, setFiles } from './files';

function ModelFacts({ model }: { model: ModelHandle }): ReactNode {
  const { value: summary, error } = useModelSummary(model);
  return <span className="note">{summary ? <ModelNote summary={summary} /> : error}</span>;
}

/** A shipped or bundled model is not fetched until it is ticked. */
function ModelRow({
  model,
  chosen,
  onChange,
}: {
  model: ModelHandle;
  chosen: boolean;
  onChange(): void;
}): ReactNode {
  return (
    <li className="row">
      <CheckField label={messages.ui.storedName(model.name)} value={chosen} onChange={onChange} />
      {(chosen || model.file instanceof Blob) && <ModelFacts model={model} />}
    </li>
  );
}

const worker = connectCompare();

export const savingTestSet = new Job(
  async ({ corpus, side }: { corpus: CorpusSource | Direction; side: 'source' | 'reference' }) => {
    const name = typeof corpus === 'string' ? `model-written.${corpus}` : 'test';
    download(`${name}.${side}.txt`, await worker.call((api) => api.testSetFile(corpus, side)));
  },
);

/** So that another system can translate the same sentences. */
export function TestSetMenu(): ReactNode {
  const text = messages.compare.systems;
  const current = useCorpusSource();
  const corpus = useLinked(compareLink, 'written') ?? current;
  return (
    <Menu label={text.download} className="quiet">
      {(['source', 'reference'] as const).map((side) => (
        <button key={side} className="menu-item" onClick={() => void savingTestSet.start({ corpus, side })}>
          {text.sides[side]}
        </button>
      ))}
    </Menu>
  );
}

/** The added files of text, as items of a list, each with its role. */
export function FileRows(): ReactNode {
  const text = messages.compare.systems;
  const files = useKeptTexts(addedFiles);
  return files.map(({ id, file, role }, index) => (
    <li key={id} className="row">
      <SelectField
        label={file.name}
        value={role}
        options={text.roles}
        onChange={(next) => setFiles(files.with(index, { id, file, role: next }))}
      />
      <button
        className="quiet icon-only"
        aria-label={text.remove(file.name)}
        onClick={() => setFiles(files.toSpliced(index, 1))}
      >
        <Icon name="close" />
      </button>
    </li>
  ));
}

export function SystemPicker({ offered, ticked, toggle }: Entrants): ReactNode {
  const text = messages.compare.systems;
  return (
    <Panel title={text.title}>
      <div className="columns">
        <ul className="compare-systems">
          <BundledLast as="li" things={offered.models}>
            {(model) => (
              <ModelRow
                key={model.id}
                model={model}
                chosen={ticked.models.includes(model)}
                onChange={() => toggle(model)}
              />
            )}
          </BundledLast>
        </ul>
        <ul className="compare-systems">
          <BundledLast as="li" things={offered.systems} more={<FileRows />}>
            {(system) => (
              <li key={system.id} className="row">
                <CheckField
                  label={messages.ui.storedName(system.name)}
                  value={ticked.systems.includes(system)}
                  onChange={() => toggle(system)}
                />
                <span className="note">{systemNote(system)}</span>
              </li>
            )}
          </BundledLast>
        </ul>
      </div>
    </Panel>
  );
}
