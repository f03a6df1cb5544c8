import type { ReactNode } from 'react';
import { toCsv } from '../../../base/csv';
import { messages } from '../../../messages';
import { causes } from '../../../services/compare/error-kinds';
import { compareLink } from '../../../state/links/compare';
import { Numbers } from '../../../ui/figure-numbers';
import { download } from '../../../ui/files';
import { Icon } from '../../../ui/icon';
import { PageLink } from '../../../ui/page-link';
import { Panel } from '../../../ui/panel';
import { ExportWorkButton } from '../../lessons/export-button';
import type { Listing } from './case-list';
import { tableOfCases, UNFILTERED } from './cases';
import { noteOn, notesByModel, tallyOf, type Note } from './notes';

interface Props {
  heading: string;
  counts: { id: string; name: string; count: number }[];
  /** The count that fills a bar. */
  whole: number;
}

function Tally({ heading, counts, whole }: Props): ReactNode {
  const columns = [heading, messages.errors.columns.sentences];
  return (
    <dl className="tally">
      <Numbers of={() => ({ columns, rows: counts.map(({ name, count }) => [name, count]) })} />
      {counts.map(({ id, name, count }) => (
        <div key={id} data-tally={id} data-count={count}>
          <dt>{name}</dt>
          <dd className="tally-bar" aria-hidden="true">
            <span style={{ width: `${(100 * count) / (whole || 1)}%` }} />
          </dd>
          <dd className="number">{messages.ui.count(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CausesPanel({ cases }: Listing): ReactNode {
  const { causes: text, columns } = messages.errors;
  const counts = causes
    .map((id) => ({ id, name: text.names[id], count: cases.filter(({ cause }) => cause === id).length }))
    .filter(({ id, count }) => count > 0 || id === 'modelError' || id === 'searchError');
  return (
    <Panel id="causes" title={text.title}>
      <Tally heading={columns.cause} counts={counts} whole={cases.length} />
      <p className="note">{text.about}</p>
    </Panel>
  );
}

export function LabelsPanel({ model, cases, notes, isMixed }: Listing): ReactNode {
  const { labels: text, columns } = messages.errors;
  const here = cases.flatMap((each) => noteOn(notes, model, each) ?? []);
  const all = notesByModel(notes).find((group) => group.model.id === model.id);
  const elsewhere = (all?.notes.length ?? 0) - new Set(here).size;
  const save = (): void => {
    const table = tableOfCases(model, all!.notes, (note) => note as Note);
    download('error-notes.csv', new Blob([toCsv([table.columns, ...table.rows])], { type: 'text/csv' }));
  };
  return (
    <Panel id="labels" title={text.title}>
      <Tally
        heading={columns.label}
        counts={tallyOf(here).map(([id, count]) => ({ id, name: text.names[id], count }))}
        whole={here.length}
      />
      <p className="note">
        {text.noted(here.length, cases.length)}{' '}
        {elsewhere > 0 && !isMixed && (
          <span className="screen-only" data-testid="other-notes">
            {text.elsewhere(elsewhere)}{' '}
            <PageLink to={compareLink} changes={{ ...UNFILTERED, notes: all!.item }}>
              {text.showAll}
            </PageLink>
          </span>
        )}
      </p>
      <div className="row tally-actions">
        <ExportWorkButton />
        <button data-testid="notes-csv" disabled={!all} onClick={save}>
          <Icon name="download" />
          {text.csv}
        </button>
      </div>
    </Panel>
  );
}
