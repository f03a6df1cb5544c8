import { useEffect, useMemo, type ReactNode } from 'react';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { Contrast, ScanReport } from '../../neural/search-scan';
import { contrastKinds, type ContrastKind } from '../../search/contrasts';
import { askedBackend, onBackendChange } from '../../state/backend';
import { useCorpusSource } from '../../state/corpus';
import { CorpusSelect } from '../shared/corpus-select';
import { Numbers, type FigureTable } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { ScanApi } from '../../workers/scan.worker';
import { isSame, Job, useJobFor, type Context } from '../../state/job';
import { typedReference } from '../../state/sentence';
import { Output } from './output';
import { useSettings, type ChosenSettings } from './settings';
import { openContrast } from './toolbar';

const scanner = new Connection<ScanApi>(
  () =>
    new Worker(
      new URL('../../workers/scan.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
);
onBackendChange(() => scanner.stop());

type Order = [ModelHandle, CorpusSource, ChosenSettings];

const scanning = new Job(
  (order: Order, { report }: Context<ScanReport>) => scanner.call((api) => api.scan(...order, report)),
  { worker: scanner, keep: 2, keepProgress: true },
);

/** The lists hold only the best few, so the counts go with them. */
function totalNumbers(report: ScanReport): FigureTable {
  const { scan: text, examples } = messages.search;
  const { columns } = messages.figures;
  return {
    title: columns.total,
    columns: [columns.measure, columns.count],
    rows: [
      ...(['read', 'total', 'skipped'] as const).map((name) => [text.totals[name], report[name]]),
      ...contrastKinds.map((kind) => [examples.kinds[kind], report.found[kind].count]),
    ],
  };
}

function Finds({ kind, report }: { kind: ContrastKind; report: ScanReport }): ReactNode {
  const { scan: text, examples } = messages.search;
  const { columns } = messages.figures;
  const { count, listed } = report.found[kind];
  const open = ({ source, reference }: Contrast): void => {
    openContrast(kind, source, typedReference(source, reference));
    window.scrollTo(0, 0);
  };
  return (
    <div className="finds" data-finds={kind}>
      <Numbers
        of={() => ({
          title: examples.kinds[kind],
          columns: [columns.source, columns.reference, ...text.sides[kind]],
          rows: listed.map(({ source, reference, before, after }) => [source, reference, before, after]),
        })}
      />
      <h3>
        {examples.kinds[kind]} <span className="note">{text.found(count, listed.length)}</span>
      </h3>
      {listed.map((find) => (
        <button key={find.source} className="menu-item" onClick={() => open(find)}>
          <bdi className="source">{find.source}</bdi> <span className="note">{find.reference}</span>
          {[find.before, find.after].map((output, side) => (
            <span key={side} className="side">
              <span className="note">{text.sides[kind][side]}</span>
              <Output text={output} />
            </span>
          ))}
        </button>
      ))}
    </div>
  );
}

export function ScanPanel({ model }: { model: ModelHandle }): ReactNode {
  const text = messages.search.scan;
  const settings = useSettings();
  const corpus = useCorpusSource();
  const order = useMemo((): Order => [model, corpus, settings], [model, corpus, settings]);
  const scan = useJobFor(scanning, order, false);
  // A scan goes on while another page shows, but not for settings that the user has left.
  useEffect(
    () => scanning.runs.forEach(({ input }) => isSame(input, order) || scanning.cancel(input)),
    [order],
  );
  const report = scan.progress ?? scan.value;
  const progress = report && text.progress(report.read, report.total);
  const account = [
    scan.status === 'cancelled' && text.cancelled,
    progress,
    report?.skipped && text.skipped(report.skipped),
  ];
  return (
    <Panel id="scan" title={text.title} className="scan-panel">
      <p className="note">{settings.width > 1 ? text.hint : text.needsBeam}</p>
      <div className="toolbar">
        <CorpusSelect label={text.corpus} />
        <button disabled={scan.pending || settings.width === 1} onClick={scan.start}>
          {text.start}
        </button>
        <div className="scan-status" data-scan={scan.status === 'done' ? 'finished' : scan.status}>
          {scan.pending ? (
            <Progress
              label={progress ?? text.starting}
              done={report && report.read / report.total}
              onCancel={scan.cancel}
            />
          ) : (
            <p className="note" role="status">
              {account.filter(Boolean).join(' ')}
            </p>
          )}
        </div>
      </div>
      <Notice error>{scan.error}</Notice>
      {report && (
        <div className="columns">
          {contrastKinds.map((kind) => (
            <Finds key={kind} {...{ kind, report }} />
          ))}
          <Numbers of={() => totalNumbers(report)} />
        </div>
      )}
    </Panel>
  );
}
