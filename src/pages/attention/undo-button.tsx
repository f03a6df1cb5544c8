import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { changesAnything, UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { attentionLink } from '../../state/links/attention';
import { whatIfChanges } from './what-if-link';

export function UndoButton({ whatIf }: { whatIf: WhatIf }): ReactNode {
  return (
    <button
      disabled={!changesAnything(whatIf)}
      onClick={() => attentionLink.change(whatIfChanges(UNCHANGED))}
    >
      {messages.attention.whatIf.undo}
    </button>
  );
}
