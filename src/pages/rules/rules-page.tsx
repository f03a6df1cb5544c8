import type { ReactNode } from 'react';
import { messages } from '../../messages';

export function RulesPage(): ReactNode {
  return <h1>{messages.rules.title}</h1>;
}
