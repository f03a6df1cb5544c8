import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { changesAnything, UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { changeLink } from '../../state/link';
import { whatIfChanges } from './what-if-link';

export function UndoButton({ whatIf }: { whatIf: WhatIf }): ReactNode {
  return (
    <button disabled={!changesAnything(whatIf)} onClick={() => changeLink(whatIfChanges(UNCHANGED))}>
      {messages.attention.whatIf.undo}
    </button>
  );
}
