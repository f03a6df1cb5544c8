import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { bleuLink } from '../../state/links/bleu';
import { Menu } from '../../ui/menu';
import { systemNote, useOfferedSystems, type OfferedSystem } from '../../state/system-choices';
import { BundledLast } from '../shared/bundled-group';
import { noTexts } from './link-texts';

/** Takes the first candidate from a statistical system. */
export function SystemChooser({ current }: { current?: OfferedSystem }): ReactNode {
  const systems = useOfferedSystems();
  return (
    <Menu label={messages.bleu.texts.fromSystem} testId="bleu-systems">
      <BundledLast things={systems}>
        {(system) => (
          <button
            key={system.id}
            className="menu-item"
            aria-current={system === current || undefined}
            onClick={() => bleuLink.change({ ...noTexts, from: 'model', system: system.id })}
          >
            <bdi>{messages.ui.storedName(system.name)}</bdi>
            <span className="note">{systemNote(system)}</span>
          </button>
        )}
      </BundledLast>
    </Menu>
  );
}
