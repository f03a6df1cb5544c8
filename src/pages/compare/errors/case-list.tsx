import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { sum } from '../../../base/arrays';
import { messages } from '../../../messages';
import { boundsOf, lengthBands } from '../../../services/compare/error-kinds';
import { useLibrary } from '../../../state/library';
import { useLinked } from '../../../state/link';
import { compareLink } from '../../../state/links/compare';
import { SelectField } from '../../../ui/fields';
import { Fold, stretchAround } from '../../../ui/fold';
import { Panel } from '../../../ui/panel';
import { CaseRow } from './case-row';
import { passes, tableOfCases, UNFILTERED, type Filters } from './cases';
import { keptNotes, noteOn, type Case, type NotedModel, type Notes } from './notes';

const PAGE_SIZE = 10;

export interface Listing {
  model: NotedModel;
  /** Worst first. */
  cases: Case[];
  notes: Notes;
  /** Whether they are all the model's noted sentences, and not one test set. */
  isMixed: boolean;
}

function useFilters(): Filters {
  const [length, words] = [useLinked(compareLink, 'length'), useLinked(compareLink, 'words')];
  const [cause, label] = [useLinked(compareLink, 'cause'), useLinked(compareLink, 'label')];
  return useMemo(() => ({ length, words, cause, label }), [length, words, cause, label]);
}

/** Each option says how many sentences it would leave. A length or a cause that no sentence has is not offered. */
function FilterBar({ model, cases, notes, filters }: Listing & { filters: Filters }): ReactNode {
  const { filters: text, causes, labels } = messages.errors;
  const noted = cases.map((each) => noteOn(notes, model, each));
  const count = (chosen: Filters): number =>
    cases.filter((each, at) => passes(each, noted[at], chosen)).length;
  const offered: Record<keyof Filters, Record<string, string>> = {
    length: Object.fromEntries(lengthBands.map((band) => [band, text.band(...boundsOf(band))])),
    words: cases.every(({ countsWords }) => countsWords) ? text.rarity : text.guessed,
    cause: causes.names,
    label: { ...text.marks, ...labels.names },
  };
  return (
    <div className="case-filters screen-only">
      {(['length', 'words', 'cause', 'label'] as const).map((name) => {
        const occurs = (value: string): boolean =>
          name === 'label' || value === filters[name] || count({ ...UNFILTERED, [name]: value }) > 0;
        const options = Object.entries(offered[name])
          .filter(([value]) => occurs(value))
          .map(([value, option]) => [value, text.counted(option, count({ ...filters, [name]: value }))]);
        return (
          <SelectField<string>
            key={name}
            label={text[name]}
            value={filters[name]}
            options={{ any: text.any, ...Object.fromEntries(options) }}
            onChange={(value) => compareLink.change({ [name]: value })}
          />
        );
      })}
    </div>
  );
}

export function CaseList(listing: Listing): ReactNode {
  const text = messages.errors.list;
  const { model, cases, notes, isMixed } = listing;
  const filters = useFilters();
  const current = useLinked(compareLink, 'row');
  const isRead = useLibrary((library) => library.isRead);
  // Labels count as they were when the filters were set, so that no sentence leaves while it is being written about.
  const shown = useMemo(() => {
    const [then, standsAt] = [keptNotes.read(), isRead && compareLink.read().row];
    return cases
      .map((sentence, at) => ({ sentence, row: isMixed ? at + 1 : sentence.line }))
      .filter(({ sentence, row }) =>
        passes(
          sentence,
          noteOn(then, model, sentence),
          row === standsAt ? { ...filters, label: 'any' } : filters,
        ),
      );
  }, [cases, model, filters, isMixed, isRead]);
  const place = shown.findIndex(({ row }) => row === current);
  const stretch = stretchAround(place, shown.length, PAGE_SIZE);
  const sentences = shown.map(({ sentence }) => sentence);

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const left = list.current!.querySelector<HTMLElement>('[aria-current]');
    left?.scrollIntoView({ block: 'center' });
    left?.focus({ preventScroll: true });
  }, []);
  const standAt = (row: number): void => void (row !== current && compareLink.change({ row }, 'replace'));
  const turn = (position: number): void =>
    standAt(shown[stretchAround(position, shown.length, PAGE_SIZE).start].row);
  const pager = { stretch, total: shown.length, of: 'sentences' as const };

  return (
    <Panel
      id="errors"
      title={text.title}
      className="case-list"
      numbers={() => tableOfCases(model, sentences, (each) => noteOn(notes, model, each))}
      controls={<Fold {...pager} onMove={turn} />}
    >
      <FilterBar {...listing} filters={filters} />
      {cases.some(({ countsWords }) => !countsWords) && (
        <p className="note" data-testid="no-counts">
          {text.noCounts}
        </p>
      )}
      <div className="row">
        <p className="note" role="status" data-shown={shown.length}>
          {shown.length > 0
            ? text.shown(shown.length, cases.length, sum(sentences.map(({ chrf }) => chrf)) / shown.length)
            : text.none}{' '}
          {/* For the figure alone, and its picture. */}
          {!isMixed && text.origin(cases[0].testSet, cases[0].width)}
        </p>
        {Object.values(filters).some((value) => value !== 'any') && (
          <button className="case-clear" onClick={() => compareLink.change(UNFILTERED)}>
            {text.clear}
          </button>
        )}
      </div>
      <ol ref={list} tabIndex={-1}>
        {shown.slice(stretch.start, stretch.end).map(({ sentence, row }) => (
          <CaseRow
            key={row}
            {...{ model, sentence, row }}
            note={noteOn(notes, model, sentence)}
            isCurrent={row === current}
            namesSetting={isMixed}
            onUse={() => standAt(row)}
          />
        ))}
      </ol>
      <div className="screen-only">
        <Fold
          {...pager}
          onMove={(position) => {
            turn(position);
            list.current!.closest('.panel')!.scrollIntoView();
            list.current!.focus({ preventScroll: true });
          }}
        />
      </div>
    </Panel>
  );
}
