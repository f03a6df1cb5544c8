import { argmax } from '../../base/arrays';
import { bottleneckSize } from '../../charts/decoder/bottleneck-diagram';
import { fedLabel } from '../../charts/decoder/layout';
import { tokenLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import { writtenAt } from '../../neural/inspect/decoder-trace';
import type { Inspection } from './inspection';
import { sourceName } from './source-name';

/** What has just been computed, in a sentence with its numbers. */
export function stepCaption({ trace, glosses, moment: { step, stage } }: Inspection): string {
  const text = messages.attention.captions;
  const { architecture, source, target, encoderStates } = trace;
  const { scores, forced } = trace.steps[step];
  const attends = architecture.attention !== 'none';
  const fed = fedLabel(target, step);
  const weights = trace.weights[step];
  const peak = argmax(weights);
  const looked =
    weights[peak] > 0 ? ([sourceName(source, glosses, peak), weights[peak]] as const) : undefined;
  switch (stage) {
    case 'states':
      return attends
        ? text.states(source.length, encoderStates[0].length, fed)
        : text.bottleneck(bottleneckSize(architecture), fed);
    case 'scores':
      return text.scores(sourceName(source, glosses, argmax(scores)), Math.max(...scores));
    case 'softmax':
    case 'sum':
      return looked ? text[stage](...looked) : text.allMasked;
    case 'update':
      return text.update(fed, attends && architecture.wiring === 'attend-first');
    case 'output':
      return text.output(
        tokenLabel(target, step),
        writtenAt(trace, step).probability,
        forced,
        looked && text.looked(...looked),
      );
  }
}
