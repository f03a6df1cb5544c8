import type { ReactNode } from 'react';
import { HeadGrid } from '../../charts/heads/head-grid';
import { headsNumbers } from '../../charts/heads/numbers';
import { messages } from '../../messages';
import type { Head, HeadKind, Shown, Survey } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import type { FigureTable } from '../../ui/figure-numbers';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';

interface Props {
  kind: HeadKind;
  /** [layer][head] */
  layers: Float32Array[][][];
  mapAt(head: Head): AttentionMap;
  survey?: Survey;
  selected: Shown;
  select(head: Head): void;
  off?: readonly Head[];
  /** How the labels were measured. */
  method: string;
  moreNumbers?(): FigureTable;
  children?: ReactNode;
}

/** Every head of one kind, small and labelled. */
export function GridPanel(props: Props): ReactNode {
  const { kind, layers, mapAt, survey, selected, select, off, method, moreNumbers, children } = props;
  const text = messages.heads;
  return (
    <Panel
      id="heads"
      title={text.grid.title}
      numbers={() => [...headsNumbers(kind, layers, mapAt, survey), ...(moreNumbers ? [moreNumbers()] : [])]}
    >
      <p className="note">{text.kindNotes[kind]}</p>
      <Scroller label={text.grid.title}>
        {(width) => (
          <HeadGrid sizes={[56, 120]} onSelect={select} {...{ kind, layers, survey, selected, off, width }} />
        )}
      </Scroller>
      {children}
      <p className="note heads-method">{method}</p>
    </Panel>
  );
}
