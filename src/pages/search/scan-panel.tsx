import { proxy } from 'comlink';
import { useEffect, useState, type ReactNode } from 'react';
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
import { Cancelled, Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { ScanApi } from '../../workers/scan.worker';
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

interface Scan {
  /** What it was started with. It is shown only while these are still chosen. */
  inputs: [ModelHandle, CorpusSource, ChosenSettings];
  status: 'running' | 'finished' | 'cancelled' | 'failed';
  report?: ScanReport;
  error?: string;
}

function useScan(
  model: ModelHandle,
  corpus: CorpusSource,
  settings: ChosenSettings,
): [Scan | undefined, () => void] {
  const [scan, setScan] = useState<Scan>();
  useEffect(() => () => scanner.stop(), [model, corpus, settings]);
  const inputs: Scan['inputs'] = [model, corpus, settings];

  const start = (): void => {
    const update = (changes: Partial<Scan>): void =>
      setScan((now) => (now?.inputs === inputs && now.status === 'running' ? { ...now, ...changes } : now));
    const onProgress = proxy((report: ScanReport) => update({ report }));
    setScan({ inputs, status: 'running' });
    scanner
      .call((api) => api.scan(model, corpus, settings, onProgress))
      .then(
        (report) => update({ status: 'finished', report }),
        (error: Error) =>
          update(
            error instanceof Cancelled ? { status: 'cancelled' } : { status: 'failed', error: error.message },
          ),
      );
  };
  return [scan?.inputs.every((input, index) => input === inputs[index]) ? scan : undefined, start];
}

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
    openContrast(kind, source, { reference, for: source });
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
  const [scan, start] = useScan(model, useCorpusSource(), settings);
  const running = scan?.status === 'running';
  const report = scan?.report;
  const progress = report && text.progress(report.read, report.total);
  const account = [
    scan?.status === 'cancelled' && text.cancelled,
    progress,
    report?.skipped && text.skipped(report.skipped),
  ];
  return (
    <Panel id="scan" title={text.title} className="scan-panel">
      <p className="note">{settings.width > 1 ? text.hint : text.needsBeam}</p>
      <div className="toolbar">
        <CorpusSelect label={text.corpus} />
        <button disabled={running || settings.width === 1} onClick={start}>
          {text.start}
        </button>
        <div className="scan-status" data-scan={scan?.status}>
          {running ? (
            <Progress
              label={progress ?? text.starting}
              done={report && report.read / report.total}
              onCancel={() => scanner.stop()}
            />
          ) : (
            <p className="note" role="status">
              {account.filter(Boolean).join(' ')}
            </p>
          )}
        </div>
      </div>
      <Notice error>{scan?.error}</Notice>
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
