import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { parts } from '../../corpus/corpus';
import { readingKey, type CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Stats } from '../../ui/stats';
import { useResult } from '../../state/job';
import type { Overview } from '../../services/data/explore';
import { CoveragePanel } from './coverage-panel';
import { explorer } from './explorer';
import { LengthsPanel } from './lengths-panel';
import { PairsPanel } from './pairs-panel';
import { SkippedLines } from './skipped-lines';
import { TokenPanels } from './token-panels';

function Sizes({
  source,
  overview: { summary, credit, dropped, filteredOut },
}: {
  source: CorpusSource;
  overview: Overview;
}): ReactNode {
  const text = messages.data;
  const about =
    source.kind === 'generated'
      ? messages.generated.descriptions[source.name]
      : credit && messages.ui.storedName(credit);
  return (
    <div className="corpus-sizes">
      <Stats
        items={parts.map((part) => ({
          id: part,
          label: text.sizes[part],
          value: messages.ui.count(summary.sizes[part]),
        }))}
      />
      <div>
        {about && (
          <p className="note" dir="auto" data-credit>
            {about}
          </p>
        )}
        <p className="note" data-split>
          {text.split[source.kind]} {text.leftOut(dropped, filteredOut)}
        </p>
        <SkippedLines count={summary.skippedCount} listed={summary.skipped} />
      </div>
    </div>
  );
}

/** Owns the worker's life: leaving this corpus stops whatever it is doing. */
function OpenCorpus({ source, onCancel }: { source: CorpusSource; onCancel(): void }): ReactNode {
  useEffect(() => () => explorer.stop(), []);
  const { latest, pending, error } = useResult(
    useCallback(async () => ({ source, overview: await explorer.call((api) => api.open(source)) }), [source]),
  );
  if (error) return <Notice error>{error}</Notice>;
  if (!latest) return <Progress label={messages.data.reading} onCancel={onCancel} />;
  const { source: shown, overview } = latest;
  return (
    <div className="page" aria-busy={pending}>
      <Sizes source={shown} overview={overview} />
      <div className="data-grid">
        <PairsPanel source={shown} />
        <LengthsPanel source={shown} />
        <CoveragePanel source={shown} onCancel={onCancel} />
      </div>
      <TokenPanels source={shown} summary={overview.summary} />
    </div>
  );
}

export function CorpusView({ source }: { source: CorpusSource }): ReactNode {
  const text = messages.data;
  const [cancelled, setCancelled] = useState<CorpusSource>();
  if (cancelled !== source)
    return <OpenCorpus key={readingKey(source)} source={source} onCancel={() => setCancelled(source)} />;
  return (
    <Notice>
      {text.cancelled} <button onClick={() => setCancelled(undefined)}>{text.retry}</button>
    </Notice>
  );
}
