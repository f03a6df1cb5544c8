import { argmax } from '../../base/arrays';
import { bottleneckSize } from '../../charts/decoder/bottleneck-diagram';
import { fedLabel } from '../../charts/decoder/layout';
import { bareGloss, tokenLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import {
  attendedAt,
  isHeadTrace,
  writtenAt,
  type DecoderTrace,
  type HeadTrace,
  type Moment,
  type StepTrace,
} from '../../neural/inspect/decoder-trace';
import type { Glosses } from '../../state/glosses';
import type { Token } from '../../text/tokenizer-data';
import type { Inspection } from './inspection';

/** A token as a caption names it, with its word's gloss. */
export function tokenName(tokens: Token[], glosses: Glosses, position: number): string {
  const { unknown, word } = tokens[position];
  return messages.attention.sourceWord(tokenLabel(tokens, position), bareGloss(unknown, glosses[word]));
}

/** A token that the step's attention can look at, with its gloss. */
export function attendedName(trace: StepTrace, glosses: Glosses, position: number): string {
  const { side, tokens } = attendedAt(trace, 0);
  return tokenName(tokens, side === 'source' ? glosses : [], position);
}

function recurrentCaption(
  { architecture, source, target, encoderStates }: DecoderTrace,
  { step, stage }: Moment,
): string {
  const text = messages.attention.captions;
  const attends = architecture.attention !== 'none';
  const fed = fedLabel(target, step);
  if (stage === 'tokens') return text.tokens(source.length, architecture.embeddingSize, fed);
  if (stage === 'update') return text.update(fed, attends && architecture.wiring === 'attend-first');
  return attends
    ? text.states(source.length, encoderStates[0].length)
    : text.bottleneck(bottleneckSize(architecture));
}

function headCaption({ architecture, head, target, steps }: HeadTrace, { step, stage }: Moment): string {
  const text = messages.heads.step.captions;
  const { query, feedForward } = steps[step];
  if (stage === 'tokens')
    return `${text.tokens(fedLabel(target, step), architecture.embeddingSize)} ${text.positions[architecture.positions]}`;
  if (stage === 'project') return text.project(query.length, head.kind === 'cross');
  if (stage === 'residual') return text.residual(architecture.heads);
  return text.feedForward(
    feedForward.hidden.filter((value) => value > 0).length,
    feedForward.hidden.length,
    head.kind === 'decoder',
  );
}

/** What has just been computed, in a sentence with its numbers. */
export function stepCaption({ trace, glosses, targetGlosses, moment }: Inspection): string {
  const { step, stage } = moment;
  const text = { ...messages.attention.captions, ...(isHeadTrace(trace) && messages.heads.step.attending) };
  const { scores, forced } = trace.steps[step];
  const { side, tokens, weights } = attendedAt(trace, step);
  const peak = argmax(weights);
  const looked =
    weights[peak] > 0 ? ([attendedName(trace, glosses, peak), weights[peak]] as const) : undefined;
  switch (stage) {
    case 'scores':
      return text.scores(attendedName(trace, glosses, argmax(scores)), Math.max(...scores));
    case 'softmax':
    case 'sum': {
      const hides = stage === 'softmax' && side === 'target' && tokens.length > weights.length;
      return looked
        ? `${hides ? `${messages.heads.step.captions.causal} ` : ''}${text[stage](...looked)}`
        : text.allMasked;
    }
    case 'output':
      return text.output(
        messages.attention.sourceWord(
          tokenLabel(trace.target, step),
          bareGloss(false, targetGlosses[trace.target[step].word]),
        ),
        writtenAt(trace, step).probability,
        forced,
        looked && text.looked(...looked),
      );
    default:
      return isHeadTrace(trace) ? headCaption(trace, moment) : recurrentCaption(trace, moment);
  }
}
