/** The decoder's settings: in the link, and as controls. */
import { useId, useMemo, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { SearchSettings } from '../../statistical/word/decoder';
import { scaleWeights } from '../../statistical/word/lattice';
import { MAX_REACH } from '../../statistical/word/reordering';
import { CheckField, NumberField } from '../../ui/fields';
import { useBounded, useLinked, type Changes } from '../../state/link';
import { LARGEST_STACK, SCALE, statisticalLink } from '../../state/links/statistical';
import { Menu } from '../../ui/menu';

const SWITCHES = ['insert', 'recombine', 'future'] as const;

export interface ChannelChoices {
  settings: SearchSettings;
  /** Of the search that is drawn, if the student has chosen. */
  stackSize?: number;
  scales: Record<'tm' | 'lm', number>;
  switches: Record<(typeof SWITCHES)[number], boolean>;
}

export function useChannelChoices(tuned: SearchSettings): ChannelChoices {
  const tm = useLinked(statisticalLink, 'tm');
  const lm = useLinked(statisticalLink, 'lm');
  const [reach] = useBounded(statisticalLink, 'reach', tuned.reach, 1, MAX_REACH);
  const stackSize = useLinked(statisticalLink, 'stack');
  const insert = useLinked(statisticalLink, 'insert');
  const recombine = useLinked(statisticalLink, 'recombine');
  const future = useLinked(statisticalLink, 'future');
  const settings = useMemo(
    () => ({
      ...{ beam: tuned.beam, reach, recombine, futureCost: future },
      weights: scaleWeights(tuned.weights, tm / 100, lm / 100),
      insertions: insert ? tuned.insertions : 0,
    }),
    [tuned, tm, lm, reach, insert, recombine, future],
  );
  return {
    settings,
    stackSize: stackSize || undefined,
    scales: { tm, lm },
    switches: { insert, recombine, future },
  };
}

const change = (changes: Changes<typeof statisticalLink>): void => statisticalLink.change(changes, 'replace');

function ScaleSlider({ name, value }: { name: 'tm' | 'lm'; value: number }): ReactNode {
  const text = messages.statistical.channel;
  const id = useId();
  return (
    <div className="field scale-slider" data-control={name}>
      <span>
        <label htmlFor={id}>{text.sliders[name]}</label> <b>{text.scale(value)}</b>
      </span>
      <input
        id={id}
        type="range"
        data-testid={`slider-${name}`}
        aria-valuetext={text.scale(value)}
        min={0}
        max={SCALE.most}
        step={SCALE.step}
        value={value}
        onChange={({ target }) => change({ [name]: target.valueAsNumber })}
      />
    </div>
  );
}

/** `drawnSize` is the stack size of the search that is shown. */
export function ChannelControls({
  choices: { scales, stackSize, settings, switches },
  drawnSize,
}: {
  choices: ChannelChoices;
  drawnSize?: number;
}): ReactNode {
  const text = messages.statistical.channel;
  return (
    <>
      <ScaleSlider name="tm" value={scales.tm} />
      <ScaleSlider name="lm" value={scales.lm} />
      <Menu label={messages.ui.more} className="quiet" testId="channel-more" keeps>
        <div className="stack more-settings">
          <NumberField
            label={text.stackSize}
            value={stackSize ?? drawnSize ?? 1}
            disabled={!(stackSize ?? drawnSize)}
            min={1}
            max={LARGEST_STACK}
            onChange={(stack) => change({ stack })}
          />
          <NumberField
            label={text.reach}
            value={settings.reach}
            min={1}
            max={MAX_REACH}
            onChange={(reach) => change({ reach })}
          />
          {SWITCHES.map((name) => (
            <CheckField
              key={name}
              label={text.switches[name]}
              value={switches[name]}
              onChange={(on) => change({ [name]: on })}
            />
          ))}
        </div>
      </Menu>
    </>
  );
}
