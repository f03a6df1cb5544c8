import type { ReactNode } from 'react';

export function AttentionPage(): ReactNode {
  return null;
}
