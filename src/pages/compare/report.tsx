import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import type { Study } from '../../neural/experiments/study';
import { Segmented, SelectField } from '../../ui/fields';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { FrequencyPanel, LengthPanel } from './bucket-panels';
import { captionOf } from './caption';
import { CurvesPanel } from './curves-panel';
import { ExportMenu } from './export-menu';
import { NgramsPanel } from './ngrams-panel';
import { ChancePanel, ScoresPanel } from './score-panels';
import { pairId, pairNames, useSelection, type Selection } from './selection';
import { SentencesPanel } from './sentences-panel';
import { SpanExamplesPanel, SpanScoresPanel } from './spans-panel';
import { TagLossPanel } from './tag-loss-panel';
import { OverlapNotice, TrainingPanel } from './training-panel';

function SelectionControls({ selection }: { selection: Selection }): ReactNode {
  const text = messages.compare;
  const { study, seed, trial } = selection;
  const { pairs } = trial.comparison;
  return (
    <div className="row">
      {pairs.length > 1 && (
        <SelectField
          label={text.pair}
          value={pairId(selection.pair)}
          options={Object.fromEntries(
            pairs.map((pair) => [pairId(pair), text.against(...pairNames({ ...selection, pair }))]),
          )}
          onChange={(pair) => compareLink.change({ pair }, 'replace')}
        />
      )}
      {study.trials.length > 1 && (
        <Segmented
          label={text.seeds}
          value={String(seed)}
          options={Object.fromEntries(
            range(study.trials.length).map((index) => [index + 1, text.seed(index + 1)]),
          )}
          onChange={(next) => compareLink.change({ seed: Number(next) }, 'replace')}
        />
      )}
      <ExportMenu study={study} />
    </div>
  );
}

/** `origin` says where the results come from. */
export function Report({ study, origin }: { study: Study; origin: ReactNode }): ReactNode {
  const selection = useSelection(study);
  const isAlone = useLinked(compareLink, 'solo') !== undefined;
  return (
    <div className="compare-report">
      <div className="compare-origin" data-control="selection">
        <div className="row">{origin}</div>
        <SelectionControls selection={selection} />
      </div>
      <p className="compare-caption" data-caption="compare">
        {captionOf(selection)}
      </p>
      {/* A figure that is shown alone still says what it was measured on. */}
      {isAlone && (
        <p className="note stays" data-testid="tested-on">
          {messages.compare.systems.origin(
            messages.ui.storedName(study.testSet.name),
            study.testSet.lengths.length,
          )}
        </p>
      )}
      <OverlapNotice {...selection} />
      <TrainingPanel {...selection} />
      <div className="columns">
        <div className="stack">
          <ScoresPanel {...selection} />
          <ChancePanel {...selection} />
        </div>
        <LengthPanel {...selection} />
      </div>
      <div className="columns compare-rules">
        <SpanScoresPanel {...selection} />
        <TagLossPanel {...selection} />
      </div>
      <SpanExamplesPanel {...selection} />
      <div className="columns">
        <CurvesPanel {...selection} />
        <FrequencyPanel {...selection} />
      </div>
      {study.testSet.withheld ? (
        <p className="note">
          {messages.compare.experiment.withheld} {messages.corpus.tatoeba.credit}
        </p>
      ) : (
        <>
          <SentencesPanel {...selection} />
          <NgramsPanel {...selection} />
        </>
      )}
    </div>
  );
}
