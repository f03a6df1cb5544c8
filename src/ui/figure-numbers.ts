/** What a figure shows, as tables. They are its alternative for screen readers, and its CSV and JSON. */
import { createContext, use, useEffect, useId } from 'react';
import { createStore, type StoreApi } from 'zustand';
import type { Cell } from '../base/csv';
import { messages } from '../messages';

export interface FigureTable {
  /** Tells apart the tables of one figure. */
  title?: string;
  columns: readonly string[];
  /** Numbers stay numbers, unrounded. The first cell names its row. */
  rows: readonly (readonly Cell[])[];
}

type Tables = FigureTable | FigureTable[];

/** Called only when the user asks for the numbers, so it may fetch rows that the page has not drawn. */
export type FigureNumbers = () => Tables | Promise<Tables>;

/** The numbers of each chart in a panel. */
export type FigureParts = StoreApi<Map<string, FigureNumbers>>;

export const createParts = (): FigureParts => createStore(() => new Map());
export const PartsOfPanel = createContext<FigureParts | undefined>(undefined);

/** Where a figure shows like charts side by side, its value names the side that the charts inside it belong to. */
export const SideOfFigure = createContext<string | undefined>(undefined);

function onSide(side: string | undefined, numbers: FigureNumbers): FigureNumbers {
  if (side === undefined) return numbers;
  return async () =>
    [await numbers()]
      .flat()
      .map((table) => ({ ...table, title: table.title ? messages.figures.onSide(side, table.title) : side }));
}

/** Draws nothing. It hands a chart's numbers to the panel around it, which thereby becomes a figure. */
export function Numbers({ of }: { of: FigureNumbers }): null {
  const parts = use(PartsOfPanel);
  const side = use(SideOfFigure);
  const key = useId();
  useEffect(
    () => parts?.setState((now) => new Map(now).set(key, onSide(side, of)), true),
    [parts, key, side, of],
  );
  useEffect(
    () => () => parts?.setState((now) => new Map([...now].filter(([other]) => other !== key)), true),
    [parts, key],
  );
  return null;
}
