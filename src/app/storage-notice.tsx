import { useEffect, type ReactNode } from 'react';
import { messages } from '../messages';
import { useLibrary } from '../state/library';
import { Notice } from '../ui/notice';

async function downloadUnsaved(): Promise<void> {
  const { exporting } = await import('../pages/library/transfer');
  const { items, unsaved } = useLibrary.getState();
  await exporting.start({
    name: messages.library.everything,
    items: items.filter(({ id }) => unsaved.includes(id)),
  });
}

/** Says so when there is work that closing the tab would lose. */
export function StorageNotice(): ReactNode {
  const text = messages.library;
  const problem = useLibrary((library) => (library.unsaved.length > 0 ? library.problem : undefined));
  useEffect(() => {
    if (!problem) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [problem]);

  return (
    <Notice error>
      {problem && (
        <div className="row">
          {text.problems[problem]}
          <button onClick={() => void downloadUnsaved()}>{text.downloadUnsaved}</button>
        </div>
      )}
    </Notice>
  );
}
