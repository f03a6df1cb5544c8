import { useCallback, useState, type ReactNode } from 'react';
import { LengthHistogram, lengthQuantile } from '../../charts/data/length-histogram';
import { sides, type Side } from '../../corpus/corpus';
import type { CorpusSource, OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { NumberField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Job, useJob, useResult } from '../../state/job';
import { explorer } from './explorer';

type Bounds = [least: number, most: number];

/** The worker tries the filter first, so that one which leaves too little is never stored. */
const filtering = new Job(async ([own, lengths]: [OwnFiles, Bounds | undefined]) => {
  const changed: OwnFiles = { ...own, options: { version: 1, ...own.options, lengths } };
  await explorer.call((api) => api.open(changed));
  await saveCorpus(changed);
  return true;
});

function Swatch({ role, kept, children }: { role: string; kept: boolean; children: string }): ReactNode {
  return (
    <span>
      <svg width={12} height={16} aria-hidden="true">
        <rect className={`length-bar ${role}`} data-kept={kept} x={1} y={1} width={10} height={14} />
      </svg>
      {children}
    </span>
  );
}

function Lengths({ source, lengths }: { source: CorpusSource; lengths: Record<Side, number[]> }): ReactNode {
  const text = messages.data.lengths;
  const longest = Math.max(...sides.map((side) => lengths[side].length - 1));
  const applied = source.kind === 'files' ? source.options?.lengths : undefined;
  const [draft, setDraft] = useState<Bounds>();
  const { error } = useJob(filtering);
  const bounds = draft ?? applied ?? [0, longest];
  const edit = (next?: Bounds): void => {
    filtering.clear();
    setDraft(next);
  };
  const apply = async (own: OwnFiles, next?: Bounds): Promise<unknown> =>
    (await filtering.start([own, next])) && edit();

  return (
    <>
      <Scroller label={text.figure}>
        {(width) => <LengthHistogram {...{ lengths, bounds, width }} />}
      </Scroller>
      <div className="legend">
        {sides.map((side) => (
          <Swatch key={side} role={side} kept>
            {text.median(messages.data.sides[side], lengthQuantile(lengths[side], 0.5))}
          </Swatch>
        ))}
        {(draft ?? applied) && (
          <Swatch role="" kept={false}>
            {text.leftOut}
          </Swatch>
        )}
        <span>{text.unit}</span>
      </div>
      {source.kind === 'generated' ? (
        <p className="note">{text.ownOnly}</p>
      ) : (
        <div className="row inline-fields">
          {text.bounds.map((label, index) => (
            <NumberField
              key={label}
              label={label}
              min={0}
              max={10_000}
              value={bounds[index]}
              onChange={(value) => edit(bounds.with(index, value) as Bounds)}
            />
          ))}
          <button disabled={!draft} onClick={() => void apply(source, draft)}>
            {text.apply}
          </button>
          {applied && (
            <button className="quiet" onClick={() => void apply(source)}>
              {text.clear}
            </button>
          )}
        </div>
      )}
      <Notice error>{error}</Notice>
    </>
  );
}

export function LengthsPanel({ source }: { source: CorpusSource }): ReactNode {
  // The lengths are those before the filter, so the last answer stays true while the filter changes.
  const { latest: lengths, error } = useResult(
    useCallback(() => explorer.call((api) => api.lengths(source)), [source]),
  );
  return (
    <Panel id="lengths" title={messages.data.lengths.title} className="lengths-panel">
      <Notice error>{error}</Notice>
      {lengths && <Lengths source={source} lengths={lengths} />}
    </Panel>
  );
}
