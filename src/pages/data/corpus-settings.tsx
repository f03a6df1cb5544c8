import type { ReactNode } from 'react';
import type { OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { CheckField } from '../../ui/fields';
import { Menu } from '../../ui/menu';
import { openDraft } from '../shared/corpus-draft';

/** What can be changed about a user's corpus after it has been kept. */
export function CorpusSettings({ source }: { source: OwnFiles }): ReactNode {
  const text = messages.data.settings;
  const { options = { version: 1 } } = source;
  return (
    <Menu label={messages.ui.more} className="quiet">
      <button className="menu-item" onClick={() => void saveCorpus({ ...source, swapped: !source.swapped })}>
        {text.swap}
      </button>
      <button
        className="menu-item"
        onClick={() =>
          openDraft({
            ...source,
            reading: options,
            saved: options,
            credit: options.credit,
            simplify: options.simplify,
          })
        }
      >
        {text.reread}
      </button>
      <p>
        <CheckField
          label={text.simplify}
          value={Boolean(options.simplify)}
          onChange={(simplify) => void saveCorpus({ ...source, options: { ...options, simplify } })}
        />
      </p>
    </Menu>
  );
}
