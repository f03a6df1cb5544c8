/** An example of every chart. `#/gallery` shows them, and they are the snapshot tests. */
import type { ReactNode } from 'react';

/** What each `*.gallery.tsx` exports as `examples`. A name is also the snapshot's file name. */
export type Examples = Record<string, () => ReactNode | Promise<ReactNode>>;

export const gallery: Examples = Object.assign(
  {},
  ...Object.values(import.meta.glob<Examples>('./*.gallery.tsx', { eager: true, import: 'examples' })),
);
