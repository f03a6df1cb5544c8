/** The decoder's settings: in the link, and as controls. */
import { useId, useMemo, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { SearchSettings } from '../../statistical/word/decoder';
import { scaleWeights } from '../../statistical/word/lattice';
import { MAX_REACH } from '../../statistical/word/reordering';
import { CheckField, NumberField } from '../../ui/fields';
import { changeLink, useInteger, useParameter, type LinkChanges } from '../../state/link';
import { Menu } from '../../ui/menu';
import { NEW_TREE } from './link-state';

const LARGEST_STACK = 30;
/** A model's weight, in per cent of its tuned value. */
const SCALE = { usual: 100, most: 200, step: 5 };
const SWITCHES = ['insert', 'recombine', 'future'] as const;

export interface ChannelChoices {
  settings: SearchSettings;
  /** Of the search that is drawn, if the student has chosen. */
  stackSize?: number;
  scales: Record<'tm' | 'lm', number>;
  switches: Record<(typeof SWITCHES)[number], boolean>;
}

export function useChannelChoices(tuned: SearchSettings): ChannelChoices {
  const [tm] = useInteger('tm', SCALE.usual, 0, SCALE.most);
  const [lm] = useInteger('lm', SCALE.usual, 0, SCALE.most);
  const [reach] = useInteger('reach', tuned.reach, 1, MAX_REACH);
  const [stackSize] = useInteger('stack', 0, 0, LARGEST_STACK);
  const insert = useParameter('insert') !== '0';
  const recombine = useParameter('recombine') !== '0';
  const future = useParameter('future') !== '0';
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

const change = (changes: LinkChanges): void =>
  changeLink({ ...changes, ...NEW_TREE, rank: undefined }, 'replace');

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
        onChange={({ target }) => change({ [name]: target.value })}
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
      <NumberField
        label={text.stackSize}
        value={stackSize ?? drawnSize ?? 1}
        disabled={!(stackSize ?? drawnSize)}
        min={1}
        max={LARGEST_STACK}
        onChange={(stack) => change({ stack })}
      />
      <Menu label={messages.ui.more} className="quiet" testId="channel-more">
        <div className="stack channel-more">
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
              onChange={(on) => change({ [name]: on ? undefined : 0 })}
            />
          ))}
        </div>
      </Menu>
    </>
  );
}
