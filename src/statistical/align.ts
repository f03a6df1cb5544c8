import type { Aligner } from '../alignment/aligner';
import type { Bitext } from '../alignment/bitext';
import type { AlignerSettings } from '../alignment/settings';
import { trainingSteps } from '../alignment/train';

/** Trains an aligner to the end, and reports the share that is done. */
export function align(
  bitext: Bitext,
  settings: AlignerSettings,
  onFraction: (fraction: number) => void,
): Aligner {
  const steps = trainingSteps(bitext, settings);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (value.kind === 'progress') onFraction(value.fraction);
  }
}
