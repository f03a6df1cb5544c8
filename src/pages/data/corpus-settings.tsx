import type { ReactNode } from 'react';
import type { OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { CheckField } from '../../ui/fields';
import { Menu } from '../../ui/menu';

/** What can be changed about a user's corpus after it has been kept. */
export function CorpusSettings({ source, onReread }: { source: OwnFiles; onReread(): void }): ReactNode {
  const text = messages.data.settings;
  return (
    <Menu label={messages.ui.more} className="quiet">
      <button className="menu-item" onClick={() => void saveCorpus({ ...source, swapped: !source.swapped })}>
        {text.swap}
      </button>
      <button className="menu-item" onClick={onReread}>
        {text.reread}
      </button>
      <p>
        <CheckField
          label={text.simplify}
          value={Boolean(source.options?.simplify)}
          onChange={(simplify) =>
            void saveCorpus({ ...source, options: { version: 1, ...source.options, simplify } })
          }
        />
      </p>
    </Menu>
  );
}
