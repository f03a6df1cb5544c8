import type { ReactNode } from 'react';

export function AlignPage(): ReactNode {
  return null;
}
