/** The controls of sampling. They stand inside the figures, so that a figure which is shown alone keeps them. */
import { useId, useMemo, type ReactNode } from 'react';
import { argmax, range } from '../../../base/arrays';
import { messages } from '../../../messages';
import { MAX_BEAM } from '../../../neural/settings';
import type { SamplingSettings } from '../../../search/narrow';
import { MAX_SEED } from '../../../search/sample';
import { useLinked, useSetting, type Changes } from '../../../state/link';
import {
  DRAWS,
  LEAST_TOP_P,
  MAX_SAMPLING_TEMPERATURE,
  MAX_STEPS,
  MAX_TOP_K,
  searchLink,
} from '../../../state/links/search';
import { CheckField, NumberField } from '../../../ui/fields';
import { useMore } from '../../shared/use-more';

const change = (changes: Changes<typeof searchLink>): void => searchLink.change(changes, 'replace');

/** Top-k and top-p are both off at the right end, where nothing is cut. */
const STOPS = {
  temperature: range(10 * MAX_SAMPLING_TEMPERATURE + 1).map((tenths) => tenths / 10),
  topK: [...range(10).map((k) => k + 1), 15, 20, 30, 40, 50, 100, MAX_TOP_K, 0],
  topP: [LEAST_TOP_P, ...range(18).map((step) => (step + 1) / 20), 0.92, 0.95, 0.98, 0.99, 1],
};

export function useSamplingSettings(): SamplingSettings {
  const temperature = useLinked(searchLink, 'sampling-temperature');
  const topK = useLinked(searchLink, 'top-k');
  const topP = useLinked(searchLink, 'top-p');
  return useMemo(() => ({ temperature, topK, topP }), [temperature, topK, topP]);
}

interface SliderProps {
  name: 'sampling-temperature' | 'top-k' | 'top-p';
  label: string;
  stops: number[];
  off?: number;
}

/** A link's value may lie between two stops. It is then shown as it is, with the thumb at the nearer. */
function Slider({ name, label, stops, off }: SliderProps): ReactNode {
  const id = useId();
  const [value, set] = useSetting(searchLink, name, 'replace');
  const shown = value === off ? messages.sampling.controls.off : String(value);
  return (
    <div className="field" data-control={name}>
      <span>
        <label htmlFor={id}>{label}</label> <b aria-hidden>{shown}</b>
      </span>
      <input
        id={id}
        type="range"
        min={0}
        max={stops.length - 1}
        value={argmax(stops.map((stop) => -Math.abs(stop - value)))}
        aria-valuetext={shown}
        onChange={({ target }) => set(stops[target.valueAsNumber])}
      />
    </div>
  );
}

export function Sliders(): ReactNode {
  const text = messages.sampling.controls;
  return (
    <div className="toolbar sampling-sliders">
      <Slider name="sampling-temperature" label={text.temperature} stops={STOPS.temperature} />
      <Slider name="top-k" label={text.topK} stops={STOPS.topK} off={0} />
      <Slider name="top-p" label={text.topP} stops={STOPS.topP} off={1} />
    </div>
  );
}

function MoreSettings({ stepLimit }: { stepLimit: number }): ReactNode {
  const { sampling, search } = messages;
  const [draws, setDraws] = useSetting(searchLink, 'draws', 'replace');
  const [seed, setSeed] = useSetting(searchLink, 'seed', 'replace');
  const [width, setWidth] = useSetting(searchLink, 'k', 'replace');
  const [greedy, setGreedy] = useSetting(searchLink, 'greedy-path', 'replace');
  const limit = useLinked(searchLink, 'limit') ?? stepLimit;
  return (
    <div className="toolbar search-toolbar">
      <NumberField
        label={sampling.controls.draws}
        value={draws}
        min={DRAWS.least}
        max={DRAWS.most}
        onChange={setDraws}
      />
      <NumberField label={sampling.controls.seed} value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
      <NumberField
        label={search.settings.limit}
        value={limit}
        min={1}
        max={MAX_STEPS}
        onChange={(limit) => change({ limit })}
      />
      <NumberField label={search.settings.width} value={width} min={1} max={MAX_BEAM} onChange={setWidth} />
      <CheckField label={search.settings.greedy} value={greedy} onChange={setGreedy} />
    </div>
  );
}

/** `children` share the buttons' row. */
export function DrawButtons({ stepLimit, children }: { stepLimit: number; children?: ReactNode }): ReactNode {
  const text = messages.sampling.controls;
  const draws = useLinked(searchLink, 'draws');
  const seed = useLinked(searchLink, 'seed');
  // The two buttons are the controls of the seed and the number of draws.
  const more = useMore(searchLink, 'limit', 'k', 'greedy-path');
  const added = Math.min(DRAWS.usual, DRAWS.most - draws);
  return (
    <>
      <div className="toolbar draw-buttons">
        <button
          className="primary"
          data-control="draw"
          data-repeats
          title={text.drawHint}
          onClick={() => searchLink.change({ seed: seed < MAX_SEED ? seed + 1 : 0 })}
        >
          {text.draw(draws)}
        </button>
        <button
          data-control="add-draws"
          disabled={added === 0}
          onClick={() => searchLink.change({ draws: draws + added })}
        >
          {text.add(added || DRAWS.usual)}
        </button>
        {more.button}
        {children}
      </div>
      {(['limit', 'k', 'greedy-path'] as const).some(more.shows) && <MoreSettings stepLimit={stepLimit} />}
    </>
  );
}
