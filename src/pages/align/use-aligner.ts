/** The aligner that the link asks for, and its training. */
import { useCallback, useMemo } from 'react';
import {
  BOTH_DIRECTIONS,
  hasExactPosteriors,
  MODEL_NAMES,
  MOST_ACCURATE,
  type AlignerSettings,
  type ModelName,
} from '../../alignment/settings';
import type { CorpusSource } from '../../corpus/source';
import {
  alignerToTrain,
  builtInAligners,
  detailsOf,
  QUICK_PAIRS,
  shippedAligner,
  storedAligner,
} from '../../state/aligner';
import type { Listed } from '../../state/bundled';
import { useLibrary, useListed } from '../../state/library';
import { useBounded, useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import type { AlignerHandle, TrainingProgress } from '../../services/align/aligners';
import type { AlignerSummary } from '../../services/align/reports';
import { Job, useJobFor, type Context, type JobView } from '../../state/job';
import { alignWorker, useAligners } from './align-worker';

/** The link's `aligner` for one trained on the spot, where the default is the model's. */
export const HERE = 'here';

export type Setup = 'best' | ModelName;

export interface AlignerChoice {
  handle: AlignerHandle;
  /** The link's `aligner`, if that one is in use. */
  fileId?: string;
  /** The link's `aligner`, if this browser lacks it. */
  missing?: string;
  /** The bundled and stored aligners that suit the view. */
  offered: Listed[];
  /** The id of the current model's aligner, where that is the default. */
  ofModel?: string;
  setups: readonly Setup[];
  setup: Setup;
  settings: AlignerSettings;
  pairs: number;
}

/** The story needs Model 3 or 4, so it passes over any other choice. */
export function useAlignerChoice(
  source: CorpusSource,
  trainingPairs: number,
  forStory: boolean,
  ofModel?: string,
): AlignerChoice {
  const setups: Setup[] = forStory ? ['ibm3', 'ibm4'] : ['best', ...MODEL_NAMES];
  const chosen = useLinked(alignLink, 'ibm');
  const setup = setups.includes(chosen) ? chosen : setups[0];
  const iterations = useLinked(alignLink, 'iterations');
  const [pairs] = useBounded(
    alignLink,
    'pairs',
    source.kind === 'generated' ? QUICK_PAIRS : trainingPairs,
    1,
    trainingPairs,
  );
  const agree = useLinked(alignLink, 'agree');
  const [linked, linkedPairs] = [useLinked(alignLink, 'aligner'), useLinked(alignLink, 'pairs')];
  const setsTraining =
    setup !== 'best' || iterations !== MOST_ACCURATE.iterations || linkedPairs !== undefined;
  const asked = linked === HERE ? undefined : (linked ?? (setsTraining ? undefined : ofModel));
  const items = useListed('aligner');
  const isRead = useLibrary((library) => library.isRead);
  const offered = items.filter((item) => !forStory || !hasExactPosteriors(detailsOf(item).model ?? 'ibm3'));
  const builtIn = builtInAligners.find((name) => name === asked);
  const stored = offered.find(({ id }) => id === asked);
  const shipped = forStory ? undefined : builtIn;

  const settings = useMemo(
    () =>
      setup === 'best'
        ? { ...MOST_ACCURATE, iterations }
        : { model: setup, iterations, directions: BOTH_DIRECTIONS, agree, refined: false },
    [setup, iterations, agree],
  );
  const handle = useMemo(
    () =>
      stored
        ? storedAligner(stored)
        : shipped
          ? shippedAligner(shipped)
          : alignerToTrain(source, pairs, settings),
    [stored, shipped, source, pairs, settings],
  );
  const missing = isRead && !builtIn && !items.some(({ id }) => id === asked) ? asked : undefined;
  return {
    handle,
    fileId: handle.kind === 'file' ? asked : undefined,
    missing,
    ofModel,
    offered,
    setups,
    setup,
    settings,
    pairs,
  };
}

const opening = new Job((handle: AlignerHandle, { report }: Context<TrainingProgress>) =>
  alignWorker.call((api) => api.open(handle, report)),
);

export type Training = JobView<AlignerSummary, TrainingProgress>;

/** The user's own corpus may take minutes, so it waits for Train, unless the worker still holds its aligner. */
export function useTraining(handle: AlignerHandle): Training {
  const isHeld = useAligners(useCallback((api) => api.holds(handle), [handle])).value === true;
  const isQuick = handle.kind === 'file' || handle.corpus.source.kind === 'generated';
  const training = useJobFor(opening, handle, isQuick || isHeld);
  // The worker answers other calls too, so it is stopped by Cancel and not by each new choice.
  return { ...training, cancel: () => alignWorker.stop() };
}
