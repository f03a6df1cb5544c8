/** The aligner that the link asks for, and its training. */
import { useMemo } from 'react';
import {
  BOTH_DIRECTIONS,
  hasExactPosteriors,
  MODEL_NAMES,
  MOST_ACCURATE,
  type AlignerSettings,
  type ModelName,
} from '../../alignment/settings';
import type { CorpusSource } from '../../corpus/source';
import { mainNames } from '../../neural/shipped';
import type { Item } from '../../storage/item';
import { alignerToTrain, detailsOf, QUICK_PAIRS, shippedAligner, storedAligner } from '../../state/aligner';
import { useItems } from '../../state/library';
import { useChoice, useInteger, useParameter } from '../../state/link';
import { createOpener, useOpening, type Opening } from '../../state/use-opening';
import type { AlignerHandle, TrainingProgress } from '../../services/align/aligners';
import type { AlignerSummary } from '../../services/align/reports';
import { alignWorker } from './align-worker';

export const MOST_ITERATIONS = 20;
export type Setup = 'best' | ModelName;

export interface AlignerChoice {
  handle: AlignerHandle;
  /** The link's `aligner`, if that one is in use. */
  fileId?: string;
  /** Whether the link names an aligner that this browser lacks. */
  missing: boolean;
  /** The stored aligners that suit the view. */
  offered: Item[];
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
): AlignerChoice {
  const setups: Setup[] = forStory ? ['ibm3', 'ibm4'] : ['best', ...MODEL_NAMES];
  const [setup] = useChoice('ibm', setups);
  const [iterations] = useInteger('iterations', MOST_ACCURATE.iterations, 1, MOST_ITERATIONS);
  const [pairs] = useInteger(
    'pairs',
    source.kind === 'generated' ? QUICK_PAIRS : trainingPairs,
    1,
    trainingPairs,
  );
  const agree = useParameter('agree') === '1';
  const asked = useParameter('aligner');
  const items = useItems('aligner');
  const offered = items.filter((item) => !forStory || !hasExactPosteriors(detailsOf(item).model ?? 'ibm3'));
  const builtIn = mainNames.find((name) => name === asked);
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
  const missing = asked !== undefined && !builtIn && !items.some(({ id }) => id === asked);
  return {
    handle,
    fileId: handle.kind === 'file' ? asked : undefined,
    missing,
    offered,
    setups,
    setup,
    settings,
    pairs,
  };
}

const opener = createOpener(
  alignWorker,
  (api, handle: AlignerHandle, report: (progress: TrainingProgress) => void) => api.open(handle, report),
);

export type Training = Opening<AlignerSummary, TrainingProgress>;

/** A file opens, and a generated corpus trains, at once. The user's own corpus may take minutes, so it waits for Train. */
export function useTraining(handle: AlignerHandle): Training {
  return useOpening(opener, handle, handle.kind === 'file' || handle.corpus.source.kind === 'generated');
}
