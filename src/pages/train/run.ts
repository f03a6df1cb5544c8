/** The state of the Train page's run. It lives outside React, so a run goes on while other pages show. */
import { create } from 'zustand';
import { chunks, sum } from '../../base/arrays';
import type { Pair } from '../../corpus/corpus';
import type { CorpusSource, CorpusSummary } from '../../corpus/source';
import { english } from '../../messages';
import type { RulesProgress } from '../../neural/learned-rules';
import type { TagMeasures } from '../../neural/model';
import { presets } from '../../neural/presets';
import type { Settings } from '../../neural/settings';
import type { ModelHandle } from '../../services/inference/models';
import type { Prepared } from '../../services/training/runs';
import type { Frame } from '../../services/training/frames';
import type { Report } from '../../services/training/session';
import type { Snapshot } from '../../services/training/snapshots';

/** The loss curve keeps at most this many points. */
const CURVE_POINTS = 600;

export interface Progress {
  step: number;
  /** The replay, from step 0. */
  frames: Frame[];
  live?: Frame;
  /** The weights of some of those frames. */
  snapshots: Snapshot[];
  losses: [step: number, loss: number][];
  validations: NonNullable<Report['validation']>[];
  /** Smoothed over the last few reports. */
  speed?: { tokensPerSecond: number; stepsPerSecond: number };
  test?: Report['test'];
  /** With dual-side fusion, on the latest batches. */
  tags?: TagMeasures;
}

/** A new run at step 0, as the build computed it. */
export interface Opening extends Pick<Prepared, 'model' | 'totalSteps' | 'report'> {
  corpus: CorpusSummary;
}

export interface Run extends Progress {
  status: 'preparing' | 'ready' | 'running' | 'paused' | 'finished' | 'failed';
  source?: CorpusSource;
  corpus?: CorpusSummary;
  /** The model that a new run starts from, in place of random weights. */
  from?: ModelHandle;
  settings: Settings;
  /** While a fused run is being prepared. */
  tagging?: RulesProgress;
  probe: Pair;
  prepared?: Prepared;
  /** Shown while the worker prepares that same run. */
  opening?: Opening;
  /** Train was pressed while the run was being prepared. */
  startWhenReady: boolean;
  /** The run's id in the library, once it has a checkpoint there. */
  savedId?: string;
  /** Read when it is drawn, in the language of that moment. */
  notice?: () => string;
  error?: string;
}

export const noProgress: Progress = {
  step: 0,
  frames: [],
  live: undefined,
  snapshots: [],
  losses: [],
  validations: [],
  speed: undefined,
  test: undefined,
  tags: undefined,
};

export const noRun: Run = {
  ...noProgress,
  status: 'preparing',
  settings: presets.quick,
  probe: { source: '', target: '' },
  startWhenReady: false,
};

export const useRun = create<Run>(() => noRun);

/** Whether a run is under way, so that its corpus and settings are fixed. */
export const hasTrained = ({ step, status, savedId }: Run): boolean =>
  step > 0 || status === 'running' || savedId !== undefined;

export function runName({ corpus, settings, prepared }: Run): string {
  const text = english.train;
  const { architecture } = settings;
  const { rules } = architecture;
  const origins = prepared?.model.record.origins;
  if (origins) return text.further.runName(origins[0].model, corpus!.name);
  if (architecture.family === 'transformer') return text.transformerName(corpus!.name);
  const name = rules === 'none' ? corpus!.name : text.fusion.runName(corpus!.name, rules);
  return text.runName(name, english.ui.model.attentions[architecture.attention]);
}

/** Halves a curve that has grown too long, by averaging neighbours. */
function thinned(curve: Progress['losses']): Progress['losses'] {
  if (curve.length <= CURVE_POINTS) return curve;
  return chunks(curve, 2).map((pair) => [pair.at(-1)![0], sum(pair.map(([, loss]) => loss)) / pair.length]);
}

export function withReport(
  before: Progress,
  { step, frame, isMilestone, progress, validation, test, snapshots = before.snapshots }: Report,
): Progress {
  const blend = (key: keyof NonNullable<Progress['speed']>): number =>
    0.8 * (before.speed ?? progress!)[key] + 0.2 * progress![key];
  return {
    step,
    test,
    tags: progress?.tags ?? before.tags,
    live: frame,
    snapshots,
    frames: isMilestone ? [...before.frames, frame] : before.frames,
    losses: progress ? thinned([...before.losses, [step, progress.loss]]) : before.losses,
    validations: validation
      ? [...before.validations.filter((other) => other.step < step), validation]
      : before.validations,
    speed: progress
      ? { tokensPerSecond: blend('tokensPerSecond'), stepsPerSecond: blend('stepsPerSecond') }
      : before.speed,
  };
}
