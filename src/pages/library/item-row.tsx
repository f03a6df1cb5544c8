import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { sizeOf, type Item } from '../../storage/item';
import { runDetailsSchema } from '../../storage/run-details';
import { deleteItem, dependantsOf, renameItem, useLibrary } from '../../state/library';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { AddressLink } from '../../ui/page-link';
import { storedSystem } from '../../state/systems';
import { places } from './places';
import { exportItem } from './transfer';

function Renaming({ item, onDone }: { item: Item; onDone(): void }): ReactNode {
  const text = messages.library;
  const [name, setName] = useState(item.name);
  const save = (): void => void (name.trim() && renameItem(item, name.trim()).then(onDone));
  return (
    <div className="row">
      <LineInput
        autoFocus
        aria-label={text.newName}
        maxLength={120}
        value={name}
        onChange={setName}
        onEnter={save}
      />
      <button className="primary" disabled={!name.trim()} onClick={save}>
        {text.save}
      </button>
      <button onClick={onDone}>{messages.ui.cancel}</button>
    </div>
  );
}

function Deleting({ item, onDone }: { item: Item; onDone(): void }): ReactNode {
  const text = messages.library;
  const dependants = useLibrary(() => dependantsOf(item).length);
  return (
    <Notice error>
      <div className="row">
        {text.confirmDelete(dependants)}
        <button onClick={() => void deleteItem(item)}>{text.reallyDelete}</button>
        <button autoFocus onClick={onDone}>
          {messages.ui.cancel}
        </button>
      </div>
    </Notice>
  );
}

export function ItemRow({ item }: { item: Item }): ReactNode {
  const text = messages.library;
  const [doing, setDoing] = useState<'rename' | 'delete'>();
  const isUnsaved = useLibrary(({ unsaved }) => unsaved.includes(item.id));
  const run = item.kind === 'run' ? runDetailsSchema.safeParse(item.details).data : undefined;
  const record = storedSystem(item)?.record;
  const onDone = (): void => setDoing(undefined);
  return (
    <li data-item={item.kind}>
      <div className="item-line">
        <div>
          <AddressLink address={() => places[item.kind].addressOf(item)}>
            <bdi>{messages.ui.storedName(item.name) || text.untitled}</bdi>
          </AddressLink>
          <p className="note">
            {run && `${text.position(run.step, run.totalSteps)} · `}
            {record && `${messages.systems.facts(record.corpus.pairs, record.devBleu)} · `}
            {text.size(sizeOf(item))} ·{' '}
            {isUnsaved ? <span className="warning">{text.unsaved}</span> : text.date(item.savedAt)}
          </p>
        </div>
        <div className="item-actions">
          <button className="quiet" onClick={() => setDoing('rename')}>
            {text.rename}
          </button>
          <button className="quiet" onClick={() => exportItem(item)}>
            {text.export}
          </button>
          <button className="quiet" onClick={() => setDoing('delete')}>
            {text.delete}
          </button>
        </div>
      </div>
      {doing === 'rename' && <Renaming {...{ item, onDone }} />}
      {doing === 'delete' && <Deleting {...{ item, onDone }} />}
    </li>
  );
}
