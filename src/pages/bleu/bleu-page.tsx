import type { ReactNode } from 'react';

export function BleuPage(): ReactNode {
  return null;
}
