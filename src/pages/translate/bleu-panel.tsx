import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel';
import type { HomePanelProps } from './home-panel';

export function BleuPanel({ translation }: HomePanelProps): ReactNode {
  return <Panel title="How close to a human?">{translation.text}</Panel>;
}
