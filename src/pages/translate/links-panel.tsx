import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel';
import type { HomePanelProps } from './home-panel';

export function LinksPanel({ translation }: HomePanelProps): ReactNode {
  return <Panel title="Which words pair up?">{translation.text}</Panel>;
}
