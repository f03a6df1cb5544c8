import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { MAX_BEAM } from '../../neural/settings';
import { mainNames } from '../../neural/shipped';
import { contrastKinds, type ContrastKind } from '../../search/contrasts';
import { LECTURE_WIDTH } from '../../search/lecture';
import { CheckField, NumberField, Segmented, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { changeLink, useParameter, type LinkChanges } from '../../state/link';
import { useModel } from '../../state/models';
import { setSentence } from '../../state/sentence';
import { searchExamplesOf, type SearchExample } from './examples';
import {
  changeSettings,
  MAX_BUDGET,
  MAX_FINISHED,
  MAX_STEPS,
  NEW_SENTENCE,
  NEW_TREE,
  useBudget,
  useOverlay,
  useSettings,
} from './settings';

/** Opens a sentence so that its contrast is in view. */
export function openContrast(kind: ContrastKind, source: string, changes: LinkChanges): void {
  setSentence(source, { ...NEW_SENTENCE, 'greedy-path': kind === 'beamWins' ? 1 : undefined, ...changes });
}

function ExampleButtons({ lecture }: { lecture: boolean }): ReactNode {
  const text = messages.search.examples;
  const sentence = useParameter('sentence');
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
        <button
          aria-pressed={lecture}
          onClick={() => changeLink({ ...NEW_TREE, preset: 'lecture', k: undefined })}
        >
          {text.lecture}
        </button>
      </div>
    </div>
  );
}

function MoreSettings({ usedLimit }: { usedLimit: number }): ReactNode {
  const text = messages.search.settings;
  const { width, stepLimit = usedLimit, finishCount } = useSettings();
  const [budget, setBudget] = useBudget();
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
  const [greedy, setGreedy] = useOverlay('greedy');
  const [more, setMore] = useState(false);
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
        <div className="field" data-control="score">
          <span>{text.score}</span>
          <Segmented
            label={text.score}
            value={normalize ? 'normalized' : 'raw'}
            options={text.scores}
            onChange={(score) => changeSettings({ score: score === 'raw' ? score : undefined })}
          />
        </div>
        <CheckField label={text.greedy} value={greedy} onChange={setGreedy} />
        <button
          className="quiet"
          aria-expanded={more && !lecture}
          disabled={lecture}
          onClick={() => setMore(!more)}
        >
          {messages.ui.more}
          <Icon name="down" />
        </button>
        <ExampleButtons lecture={lecture} />
      </div>
      {more && !lecture && <MoreSettings usedLimit={usedLimit} />}
    </>
  );
}
