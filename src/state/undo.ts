/** What can be taken back. The shell offers the last of them. */
import { create } from 'zustand';

interface Offer {
  /** Read when it is drawn, in the language of that moment. */
  label(): string;
  undo(): unknown;
}

/** Each may hold deleted files in memory. */
const MOST_OFFERS = 20;

export const useUndo = create<{ offers: Offer[] }>(() => ({ offers: [] }));

export function offerUndo(label: Offer['label'], undo: Offer['undo']): void {
  useUndo.setState(({ offers }) => ({ offers: [...offers, { label, undo }].slice(-MOST_OFFERS) }));
}

export async function undoLast(): Promise<void> {
  const { offers } = useUndo.getState();
  useUndo.setState({ offers: offers.slice(0, -1) });
  await offers.at(-1)?.undo();
}

export const dismissUndo = (): void => useUndo.setState({ offers: [] });
