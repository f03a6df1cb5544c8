import type { ReactNode } from 'react';
import { sides } from '../../corpus/corpus';
import { isRecordFormat } from '../../corpus/formats/table';
import { textFormats, type ReadOptions, type TextFormat } from '../../corpus/options';
import type { Preview } from '../../corpus/preview';
import { messages } from '../../messages';
import { CheckField, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';

const LISTED_ENTRIES = 200;

interface Props {
  preview: Preview;
  options: ReadOptions;
  /** The source's and the target's, from 0, once they are known. */
  columns: number[];
  onChange(changes: ReadOptions): void;
  onSwap(): void;
}

/** Another file, sheet or format has other columns. */
const AFRESH = { columns: undefined, header: undefined };

function ColumnChoices({ preview: { layout, read }, columns, onChange, onSwap }: Props): ReactNode {
  const text = messages.data.preview;
  if (!layout) return null;
  const labels = Object.fromEntries(
    layout.names.map((name, column) => [column + 1, text.column(column, name)]),
  );
  const choose = (side: number, column: number): void => {
    // Taking the other side's column exchanges the two. With none chosen yet, it gets the first that is free.
    const other = [columns[1 - side], columns[side], ...layout.texts].find(
      (free) => free !== undefined && free !== column,
    )!;
    const [source, target] = side === 0 ? [column, other] : [other, column];
    onChange({ columns: [String(source + 1), String(target + 1)] });
  };
  return (
    <>
      {sides.map((side, index) => (
        <SelectField<string>
          key={side}
          label={messages.data.sides[side]}
          value={columns.length ? String(columns[index] + 1) : ''}
          options={columns.length ? labels : { ...labels, '': text.choose }}
          onChange={(number) => choose(index, Number(number) - 1)}
        />
      ))}
      <button disabled={!read} onClick={onSwap}>
        <Icon name="swap" />
        {text.swap}
      </button>
    </>
  );
}

function EntryChoices({ preview: { entries, reading }, options, onChange }: Props): ReactNode {
  if (!entries) return null;
  const ticked = options.entries ?? entries.filter((name) => reading?.includes(name.replace(/\.gz$/i, '')));
  const tick = (name: string, on: boolean): void =>
    onChange({
      ...AFRESH,
      sheet: undefined,
      entries: on ? [...ticked.slice(-1), name] : ticked.filter((other) => other !== name),
    });
  return (
    <div className="row entries no-terms" role="group" aria-label={messages.data.preview.entries}>
      {entries.slice(0, LISTED_ENTRIES).map((name, index) => (
        <CheckField
          key={index}
          label={name}
          value={ticked.includes(name)}
          onChange={(on) => tick(name, on)}
        />
      ))}
    </div>
  );
}

export function ReadingControls(props: Props): ReactNode {
  const text = messages.data.preview;
  const { preview, options, onChange } = props;
  const { table, layout, reading } = preview;
  const isText = reading && table?.format !== 'xlsx';
  const formats = Object.fromEntries(textFormats.map((format) => [format, messages.corpus.formats[format]]));
  const format = options.format ?? table?.format;
  return (
    <div className="stack">
      <EntryChoices {...props} />
      <div className="toolbar">
        <ColumnChoices {...props} />
        {table?.sheets && (
          <SelectField<string>
            label={text.sheet}
            value={table.sheets.read}
            options={Object.fromEntries(table.sheets.all.map((sheet) => [sheet, sheet]))}
            onChange={(sheet) => onChange({ ...AFRESH, sheet })}
          />
        )}
        {isText && reading.length === 1 && (
          <SelectField<string>
            label={text.format}
            value={format ?? ''}
            options={format ? formats : { '': text.choose, ...formats }}
            onChange={(chosen) => onChange({ ...AFRESH, format: chosen as TextFormat })}
          />
        )}
        {isText && (
          <SelectField
            label={text.encoding}
            value={options.encoding ?? 'utf-8'}
            options={text.encodings}
            onChange={(encoding) => onChange({ encoding })}
          />
        )}
        {table && !isRecordFormat(table.format) && (
          <CheckField
            label={text.header}
            value={options.header ?? Boolean(layout?.hasHeader)}
            onChange={(header) => onChange({ header })}
          />
        )}
      </div>
    </div>
  );
}
