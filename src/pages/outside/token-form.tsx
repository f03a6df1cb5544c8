/** For a file with weights and no tokens. What is typed is kept with the file. */
import { useId, useState, type ReactNode } from 'react';
import type { Side } from '../../corpus/corpus';
import { messages } from '../../messages';
import { typedOf, type Typed } from '../../outside/typed';
import type { Study } from '../../services/outside';
import { Job, useJob } from '../../state/job';
import { saveItem } from '../../state/library';
import { randomId, type Item } from '../../storage/item';
import { FileButton } from '../../ui/files';
import { JobStatus } from '../../ui/job-status';
import { Panel } from '../../ui/panel';
import { handleOf, outsideWorker } from './use-outside';

const typing = new Job(async ({ item, typed }: { item: Item; typed: Typed }) => {
  await outsideWorker.call((api) => api.check({ ...handleOf(item), id: randomId(), typed }));
  await saveItem({ kind: item.kind, name: item.name, files: item.files, details: typed }, item);
});

const reading = new Job((file: File) => outsideWorker.call((api) => api.readText(file)));

function TokenBox({
  side,
  value,
  onChange,
}: {
  side: Side;
  value: string;
  onChange(text: string): void;
}): ReactNode {
  const text = messages.outside.tokens;
  const id = useId();
  const take = async ([file]: File[]): Promise<void> => {
    const lines = await reading.start(file);
    if (lines !== undefined) onChange(lines);
  };
  return (
    <div className="field">
      <div className="row">
        <label htmlFor={id}>{text.sides[side]}</label>
        <FileButton
          className="quiet push"
          label={text.fromFile[side]}
          onFiles={(files) => void take(files)}
        />
      </div>
      <textarea
        {...{ id, value }}
        className={side}
        rows={2}
        wrap="off"
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

export function TokenForm({ item, study: { lacks, numbered } }: { item: Item; study: Study }): ReactNode {
  const text = messages.outside.tokens;
  const [typed, setTyped] = useState(() => typedOf(item.details));
  const [checking, taking] = [useJob(typing), useJob(reading)];
  const change = (side: Side, lines: string): void => {
    for (const job of [typing, reading]) job.clear(({ status }) => status === 'failed');
    setTyped((before) => ({ ...before, [side]: lines }));
  };
  const form = (
    <>
      <div className="columns outside-tokens">
        {lacks.map((side) => (
          <TokenBox
            key={side}
            side={side}
            value={typed[side] ?? ''}
            onChange={(lines) => change(side, lines)}
          />
        ))}
      </div>
      <JobStatus job={checking} canRetry={false} />
      <JobStatus job={taking} canRetry={false} />
      <div className="row">
        <button
          className="primary"
          disabled={checking.pending || !lacks.some((side) => typed[side]?.trim())}
          onClick={() => void typing.start({ item, typed })}
        >
          {text.use}
        </button>
        {lacks.length > 1 && <span className="note">{text.oneSided}</span>}
      </div>
    </>
  );
  return numbered.length > 0 ? (
    <Panel title={text.title}>
      <p className="note">{text.why}</p>
      {form}
    </Panel>
  ) : (
    <details>
      <summary className="note">{text.change}</summary>
      <div className="stack">{form}</div>
    </details>
  );
}
