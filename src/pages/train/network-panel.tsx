import type { ReactNode } from 'react';
import { NetworkPicture } from '../../charts/network-picture';
import { messages } from '../../messages';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { flatten } from './choices';
import { useRun } from './run';

/** Follows the settings, before any model is built from them. */
export function NetworkPanel(): ReactNode {
  const text = messages.train;
  const { columns } = messages.figures;
  const settings = useRun((run) => run.settings);
  const { architecture } = settings;
  const names = Object.keys(architecture) as (keyof typeof architecture)[];
  const numbers = () => ({
    columns: [columns.measure, columns.value],
    rows: names.map((name) => [text.settings[name], String(flatten(settings)[name])]),
  });
  return (
    <Panel id="network" title={text.picture.title} className="network-panel" numbers={numbers}>
      <Scroller label={text.picture.title}>
        {(width) => <NetworkPicture shape={architecture} width={width} />}
      </Scroller>
    </Panel>
  );
}
