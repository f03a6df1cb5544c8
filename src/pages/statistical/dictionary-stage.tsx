import { useCallback, type ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { ContestChart } from '../../charts/statistical/contest-chart';
import { MeetingMatrix, type CellPlace, type MeetingTable } from '../../charts/statistical/meeting-matrix';
import { messages } from '../../messages';
import {
  contestOf,
  MOST_WORDS,
  type Meeting,
  type MeetingColumn,
  type Meetings,
} from '../../statistical/word/meetings';
import { CheckField, Segmented } from '../../ui/fields';
import { useBounded, useLinked, useSetting } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { contestNumbers, meetingNumbers } from './numbers';
import { useBleu } from './stage-tabs';
import { TextBox } from './text-box';
import type { StageProps } from './use-workbench';
import { useAnswer, type Api } from './worker';

/** The cell that best shows counting go wrong: EM is sure of one word, and a common word is counted above it. */
function showiestCell({ columns, targets }: Meetings): number {
  const isWord = (meeting?: Meeting): meeting is Meeting => /\p{L}/u.test(meeting?.word ?? '');
  const column = argmax(
    columns
      .map(contestOf)
      .map(({ chosen, rival }) => (isWord(chosen) ? chosen.ibm * (isWord(rival) ? rival.count : 1) : 0)),
  );
  return column * targets.length + argmax(columns[column].cells.map(({ ibm }) => ibm));
}

function explainCell(meetings: Meetings, table: MeetingTable, { column, row }: CellPlace): string {
  const text = messages.statistical.dictionary.sums;
  const [source, target] = [meetings.columns[column], meetings.targets[row]];
  const { count, ibm } = source.cells[row];
  if (table === 'pair')
    return text.pair(source.word, target.word, source.times, target.times, meetings.pairTotal);
  if (table === 'corpus') return text.corpus(source.word, target.word, count, meetings.corpusTotal);
  return text.ibm(source.word, target.word, ibm, count);
}

function explainContest(column: MeetingColumn): string {
  const text = messages.statistical.dictionary.contest;
  const { chosen, rival } = contestOf(column);
  if (!chosen) return text.unknown(column.word);
  return rival
    ? text.overturned(column.word, rival, chosen)
    : text.agreed(column.word, chosen.word, chosen.count / column.total, chosen.ibm);
}

function Dictionaries({ handle, view: { outputs } }: StageProps): ReactNode {
  const text = messages.statistical;
  const scores = { counts: useBleu(handle, 'counts'), ibm: useBleu(handle, 'ibm') };
  return (
    <table className="wide-table">
      <thead>
        <tr>
          <th colSpan={2}>{text.dictionary.asDictionary}</th>
          <th className="number">{messages.systems.testBleu}</th>
        </tr>
      </thead>
      <tbody>
        {(['counts', 'ibm'] as const).map((method) => (
          <tr key={method} data-method={method}>
            <th scope="row">{method === 'ibm' ? text.dictionary.byEm : text.dictionary.byCounting}</th>
            <td className="target" dir="auto">
              {outputs[method]}
            </td>
            <td className="number">{scores[method].text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Tables({
  meetings,
  targetBox,
  ...props
}: StageProps & { meetings: Meetings; targetBox: ReactNode }): ReactNode {
  const text = messages.statistical.dictionary;
  const [table, setTable] = useSetting(statisticalLink, 'table');
  const [asShare, setAsShare] = useSetting(statisticalLink, 'shares', 'replace');
  const rows = meetings.targets.length;
  const cells = meetings.columns.length * rows;
  const [cell, setCell] = useBounded(statisticalLink, 'cell', showiestCell(meetings), 0, cells - 1);
  const selected = { column: Math.floor(cell / rows), row: cell % rows };
  const column = meetings.columns[selected.column];
  const glosses = meetings.columns.map(({ position }) => props.glosses[position]);
  return (
    <div className="main-and-side">
      <Panel
        id="meetings"
        title={text.title}
        numbers={() => meetingNumbers(meetings, table, asShare)}
        controls={
          <>
            <Segmented label={text.table} value={table} options={text.tables} onChange={setTable} />
            <CheckField
              label={text.asShares}
              value={asShare || table === 'ibm'}
              disabled={table === 'ibm'}
              onChange={setAsShare}
            />
          </>
        }
      >
        <p className="two-lines" data-caption="cell">
          {explainCell(meetings, table, selected)}
        </p>
        <Scroller label={text.figure}>
          {(width) => (
            <MeetingMatrix
              {...{ meetings, table, asShare, selected, glosses, width }}
              onSelect={(place) => setCell(place.column * rows + place.row)}
            />
          )}
        </Scroller>
        <p className="note">
          {text.shades[table]} {meetings.cut && text.cut(MOST_WORDS)}
        </p>
        <Player
          main
          label={text.player}
          count={cells}
          step={cell}
          onStep={setCell}
          caption={text.place(cell + 1, cells)}
        />
        {targetBox}
      </Panel>
      <Panel id="contest" title={text.contestTitle(column.word)} numbers={() => contestNumbers(column)}>
        {column.total > 0 && (
          <Scroller label={text.contestFigure}>{(width) => <ContestChart {...{ column, width }} />}</Scroller>
        )}
        <p data-caption="contest">{explainContest(column)}</p>
        <Dictionaries {...props} />
      </Panel>
    </div>
  );
}

export function DictionaryStage(props: StageProps): ReactNode {
  const text = messages.statistical.dictionary;
  const { handle, sentence, reference, view } = props;
  const target = useLinked(statisticalLink, 'target') ?? reference ?? view.best.text;
  const ask = useCallback((api: Api) => api.meetings(handle, sentence, target), [handle, sentence, target]);
  const { latest: meetings, error, pending } = useAnswer(ask);
  const targetBox = (
    <TextBox
      label={text.target}
      testId="target"
      value={target}
      onSubmit={(typed) => statisticalLink.change({ target: typed.trim() || undefined })}
    />
  );
  if (meetings?.targets.length) {
    return (
      <div aria-busy={pending}>
        <Tables {...props} {...{ meetings, targetBox }} />
      </div>
    );
  }
  return (
    !pending && (
      <Panel title={text.title}>
        <Notice error={Boolean(error)}>{error ?? text.noTarget}</Notice>
        <div className="toolbar">{targetBox}</div>
      </Panel>
    )
  );
}
