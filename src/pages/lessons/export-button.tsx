import { lazy, Suspense, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { Boundary } from '../../ui/panel';

const ExportDialog = lazy(async () => ({ default: (await import('./hand-in')).ExportDialog }));

/** "Export my work", for the pages besides Lessons on which a student writes. */
export function ExportWorkButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="export-work" data-testid="open-export" onClick={() => setOpen(true)}>
        <Icon name="download" />
        <span>{messages.ui.exportWork}</span>
      </button>
      {isOpen && (
        <Boundary>
          <Suspense>
            <ExportDialog onClose={() => setOpen(false)} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
