import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel';
import type { HomePanelProps } from './home-panel';

export function BeamPanel({ translation }: HomePanelProps): ReactNode {
  return <Panel title="What else did it try?">{translation.text}</Panel>;
}
