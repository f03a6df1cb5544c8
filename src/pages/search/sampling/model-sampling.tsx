import { useCallback, useMemo, type ReactNode } from 'react';
import { argmax } from '../../../base/arrays';
import { followPath } from '../../../search/paths';
import { pathTo, type SearchTrace } from '../../../search/trace';
import { useInference, type Inference } from '../../../state/inference';
import type { Context } from '../../../state/job';
import { useLanguage } from '../../../state/language';
import { useLinked } from '../../../state/link';
import { MAX_STEPS, searchLink } from '../../../state/links/search';
import { LanguageNotice } from '../../shared/language-notice';
import type { ModelReport } from '../model-search';
import { useSamplingSettings } from './controls';
import type { Samples } from './drawn-panel';
import { NextWordPanel, type Following } from './next-word-panel';
import { RiskPanel } from './risk-panel';
import { SampleTreePanel } from './sample-tree-panel';
import { SamplesPanel } from './samples-panel';
import './sampling.css';

/** Past these, the two tables need the whole width each. */
const SIDE_BY_SIDE = { characters: 48, samples: 12 };

/** The greedy path up to its first token of under even odds, or else its least likely: there the samples part. */
function firstDoubt(greedy: SearchTrace): number[] {
  const path = pathTo(greedy, greedy.winner);
  const doubts = path.map(({ logProbability }) => Math.min(-logProbability, Math.LN2));
  return path.slice(0, argmax(doubts)).map(({ token }) => token);
}

/** Everything that is drawn by sampling one sentence. */
export function ModelSampling({ model, summary, report }: ModelReport): ReactNode {
  useLanguage();
  const { sentence, otherLanguage } = report;
  const { stepLimit } = report.settings;
  const settings = useSamplingSettings();
  const seed = useLinked(searchLink, 'seed');
  const draws = useLinked(searchLink, 'draws');
  const after = useLinked(searchLink, 'after');
  const prefix = useMemo(() => after?.slice(0, MAX_STEPS) ?? firstDoubt(report.greedy), [after, report]);

  const following = useInference(
    useCallback(
      async (api: Inference): Promise<Following> => ({
        report,
        ...(await api.scoreNextWord(model, report.sentence, prefix)),
      }),
      [model, report, prefix],
    ),
  );
  const job = useInference(
    useCallback(
      async (api: Inference, { report: onProgress, signal }: Context<number>): Promise<Samples> => {
        signal.addEventListener('abort', () => void api.stopSampling().catch(() => undefined));
        const asked = { ...settings, seed, draws, stepLimit };
        return { report, ...(await api.drawSamples(model, report.sentence, asked, onProgress)) };
      },
      [model, report, settings, seed, draws, stepLimit],
    ),
  );

  // The two answers come apart, and one model's tokens mean nothing in another's tree.
  const samples = job.latest;
  const chosen = following.latest?.report === samples?.report ? following.latest : undefined;
  const inTree = samples && chosen ? followPath(samples.trace.nodes, chosen.steps) : [];
  const selected = inTree.length === chosen?.steps.length ? inTree.at(-1)?.id : undefined;
  const isLarge = draws > SIDE_BY_SIDE.samples || report.greedyText.length > SIDE_BY_SIDE.characters;
  return (
    <>
      <LanguageNotice {...{ sentence, otherLanguage }} reader={summary} />
      <div className="sampling-figures">
        <NextWordPanel job={following} />
        <SampleTreePanel {...{ job, stepLimit, chosen }} />
      </div>
      <div className={isLarge ? 'page' : 'columns'}>
        <SamplesPanel {...{ job, stepLimit, selected }} />
        <RiskPanel {...{ job, stepLimit, selected }} />
      </div>
    </>
  );
}
