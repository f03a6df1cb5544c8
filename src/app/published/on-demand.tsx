/** Where published models show in the shell. Each part draws and loads nothing until it has something to say. */
import { lazy, Suspense, type ReactNode } from 'react';
import { create } from 'zustand';
import { isShipped } from '../../neural/shipped';
import { hubNameOf } from '../../services/published/id';
import { anyPage, useLinked } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { useModel } from '../../state/models';
import { usePublishedView } from '../../state/published-view';
import { Boundary } from '../../ui/panel';

const Notices = lazy(async () => ({ default: (await import('./notices')).Notices }));
const Select = lazy(async () => ({ default: (await import('./target-select')).TargetSelect }));

/** Once needed they stay, since they may have news after the download has ended. */
const useWasNeeded = create(() => usePublishedView.getState().asked.length > 0);
usePublishedView.subscribe(() => useWasNeeded.setState(true));

export function PublishedModels({ quiet }: { quiet: boolean }): ReactNode {
  const ids = [useLinked(anyPage, 'model'), useLinked(attentionLink, 'other')];
  const linked = [...new Set(ids.flatMap((id) => hubNameOf(id) ?? []))];
  if (!useWasNeeded() && linked.length === 0) return null;
  return (
    <Boundary>
      <Suspense>
        <Notices {...{ linked, quiet }} />
      </Suspense>
    </Boundary>
  );
}

export function TargetLanguage(): ReactNode {
  const { model } = useModel();
  if (isShipped(model.id)) return null;
  return (
    <Boundary>
      <Suspense>
        <Select model={model} />
      </Suspense>
    </Boundary>
  );
}
