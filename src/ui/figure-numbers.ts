/** What a figure shows, as tables. They are its alternative for screen readers, and its CSV and JSON. */
import { createContext, use, useEffect, useId } from 'react';
import { createStore, type StoreApi } from 'zustand';
import type { Cell } from '../base/csv';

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

/** Draws nothing. It hands a chart's numbers to the panel around it, which thereby becomes a figure. */
export function Numbers({ of }: { of: FigureNumbers }): null {
  const parts = use(PartsOfPanel);
  const key = useId();
  useEffect(() => parts?.setState((now) => new Map(now).set(key, of), true), [parts, key, of]);
  useEffect(
    () => () => parts?.setState((now) => new Map([...now].filter(([other]) => other !== key)), true),
    [parts, key],
  );
  return null;
}
