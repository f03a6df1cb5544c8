import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { MAX_BEAM } from '../../neural/settings';
import { mainNames } from '../../neural/shipped';
import { contrastKinds, type ContrastKind } from '../../search/contrasts';
import { LECTURE_WIDTH } from '../../search/lecture';
import { CheckField, NumberField, Segmented, SelectField } from '../../ui/fields';
import { useLinked, useSetting, type Changes } from '../../state/link';
import { searchLink, MAX_BUDGET, MAX_FINISHED, MAX_STEPS } from '../../state/links/search';
import { useModel } from '../../state/models';
import { Folded, useMore, type More } from '../shared/use-more';
import { searchExamplesOf, type SearchExample } from './examples';
import { useSettings } from './settings';

const changeSettings = (changes: Changes<typeof searchLink>): void => searchLink.change(changes, 'replace');

/** Opens a sentence so that its contrast is in view. */
export function openContrast(
  kind: ContrastKind,
  sentence: string,
  changes: Changes<typeof searchLink>,
): void {
  const wholeTree = { preset: undefined, frame: undefined, node: undefined };
  searchLink.change({ sentence, ...wholeTree, 'greedy-path': kind === 'beamWins', ...changes });
}

function ExampleButtons({ lecture }: { lecture: boolean }): ReactNode {
  const text = messages.search.examples;
  const sentence = useLinked(searchLink, 'sentence');
  // What an example shows is true of its own model only.
  const { model } = useModel();
  const main = mainNames.find((name) => name === model.id);
  const examples = main ? contrastKinds.map((kind) => ({ kind, ...searchExamplesOf[main][kind] })) : [];
  const open = (kind: ContrastKind, { source, width }: SearchExample): void => {
    openContrast(kind, source, { k: width, score: undefined, limit: undefined, finish: undefined });
  };
  return (
    <div className="field push search-examples" role="group" aria-label={text.label}>
      <span>{text.label}</span>
      <div className="row">
        {examples.map(({ kind, ...example }) => (
          <button
            key={kind}
            aria-pressed={!lecture && sentence === example.source}
            onClick={() => open(kind, example)}
          >
            {text.kinds[kind]}
          </button>
        ))}
        <button aria-pressed={lecture} onClick={() => searchLink.change({ preset: 'lecture', k: undefined })}>
          {text.lecture}
        </button>
      </div>
    </div>
  );
}

function MoreSettings({
  usedLimit,
  shows,
}: { usedLimit: number } & More<'limit' | 'finish' | 'budget'>): ReactNode {
  const text = messages.search.settings;
  const { width, stepLimit = usedLimit, finishCount } = useSettings();
  const [budget, setBudget] = useSetting(searchLink, 'budget', 'replace');
  if (!(['limit', 'finish', 'budget'] as const).some(shows)) return null;
  return (
    <div className="toolbar">
      <NumberField
        label={text.limit}
        value={stepLimit}
        min={1}
        max={MAX_STEPS}
        onChange={(limit) => changeSettings({ limit })}
      />
      <SelectField
        label={text.finish}
        value={finishCount ? 'constant' : 'narrow'}
        options={text.finishes}
        onChange={(rule) => changeSettings({ finish: rule === 'constant' ? width : undefined })}
      />
      <NumberField
        label={text.finishCount}
        value={finishCount ?? width}
        min={1}
        max={MAX_FINISHED}
        onChange={(finish) => changeSettings({ finish })}
      />
      <NumberField label={text.budget} value={budget} min={1} max={MAX_BUDGET} onChange={setBudget} />
    </div>
  );
}

/** `usedLimit` is the step limit of the search that is shown. */
export function Toolbar({ lecture, usedLimit = 1 }: { lecture: boolean; usedLimit?: number }): ReactNode {
  const text = messages.search.settings;
  const { width, normalize } = useSettings();
  const [greedy, setGreedy] = useSetting(searchLink, 'greedy-path', 'replace');
  const more = useMore(searchLink, 'score', 'greedy-path', 'limit', 'finish', 'budget');
  // This example is about the choice of score.
  const sentence = useLinked(searchLink, 'sentence');
  const asksForScore = Object.values(searchExamplesOf).some(
    ({ lengthMatters }) => lengthMatters.source === sentence,
  );
  const widest = lecture ? LECTURE_WIDTH : MAX_BEAM;
  return (
    <>
      <div className="toolbar search-toolbar">
        <NumberField
          control="width"
          label={text.width}
          value={Math.min(width, widest)}
          min={1}
          max={widest}
          onChange={(k) => changeSettings({ k })}
        />
        {more.button}
        <Folded shown={more.shows('score') || asksForScore}>
          <div className="field" data-control="score">
            <span>{text.score}</span>
            <Segmented
              label={text.score}
              value={normalize ? 'normalized' : 'raw'}
              options={text.scores}
              onChange={(score) => changeSettings({ score })}
            />
          </div>
        </Folded>
        <Folded shown={more.shows('greedy-path')}>
          <CheckField label={text.greedy} value={greedy} onChange={setGreedy} />
        </Folded>
        <ExampleButtons lecture={lecture} />
      </div>
      {!lecture && <MoreSettings usedLimit={usedLimit} {...more} />}
    </>
  );
}
