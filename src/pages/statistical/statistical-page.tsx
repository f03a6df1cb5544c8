import type { ReactNode } from 'react';
import { messages } from '../../messages';

export function StatisticalPage(): ReactNode {
  return <h1>{messages.statistical.title}</h1>;
}
