import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { BleuSettings } from '../../metrics/bleu-settings';
import { traceBleu, type BleuTrace } from '../../metrics/bleu-trace';
import { corpusChrf } from '../../metrics/chrf';
import { useBounded } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { Notice } from '../../ui/notice';
import { pastLimit, type Texts } from './link-texts';
import { NgramPanel } from './ngram-panel';
import { ScorePanel } from './score-panel';

function lengthNote(
  { candidateLength, referenceLength, references, closestReference }: BleuTrace,
  numbers: number[],
): string {
  const text = messages.bleu.score;
  if (references.length === 1) return text.lengths(candidateLength, referenceLength);
  const lengths = references.map(({ length }) => length);
  const tie = referenceLength < candidateLength && lengths.includes(2 * candidateLength - referenceLength);
  return text.closest(candidateLength, lengths, numbers[closestReference], tie);
}

function ranking([first, second]: BleuTrace[]): string {
  const { decimals, texts } = messages.bleu;
  const [high, low] = [Math.max, Math.min].map((pick) => decimals(pick(first.score, second.score), 2));
  return texts.ranking(high === low ? undefined : Number(second.score > first.score), high, low);
}

interface Props {
  texts: Texts;
  settings: BleuSettings;
  lesson?: string;
  /** An empty box is no reference. A blank line of a file is one, and must score here as it did in the list. */
  blankCounts?: boolean;
}

/** The whole working for one candidate, or for two side by side. */
export function SentenceScores({ texts, settings, lesson, blankCounts }: Props): ReactNode {
  const text = messages.bleu;
  const [order, setOrder] = useBounded(bleuLink, 'order', 1, 1, settings.weights.length);
  const numbers = texts.references.flatMap((reference, index) =>
    !texts.off.includes(index + 1) && (blankCounts || reference.trim()) ? [index + 1] : [],
  );
  const references = numbers.map((number) => texts.references[number - 1]);

  const refusal = pastLimit(texts, settings);
  if (refusal) return <Notice error>{refusal}</Notice>;
  if (references.length === 0) return <Notice>{text.texts.askReference}</Notice>;

  const segments = texts.candidates.map((candidate) => ({ candidate, references }));
  const traces = segments.map((segment) => traceBleu(segment, settings));
  const isPair = traces.length > 1;
  return (
    <>
      <Notice>
        {(isPair || blankCounts) && (
          <>
            {isPair && <b data-ranking>{ranking(traces)}</b>} {lesson} {blankCounts && text.texts.blankCounts}
          </>
        )}
      </Notice>
      <div className="bleu-panels">
        {traces.map((trace, index) => (
          <ScorePanel
            key={index}
            id={index ? 'second-score' : 'score'}
            title={isPair ? text.score.titleFor(index) : text.score.title}
            bleu={trace}
            chrf={corpusChrf([segments[index]], settings)}
            settings={settings}
            scored={[
              [text.texts.candidate(index, traces.length), segments[index].candidate],
              ...numbers.map((number, at) => [text.texts.reference(number), references[at]]),
            ]}
            lengthNote={lengthNote(trace, numbers)}
            selected={order}
            onSelect={setOrder}
          />
        ))}
        {traces.map((trace, index) => (
          <NgramPanel
            key={index}
            id={index ? 'second-ngrams' : 'ngrams'}
            title={isPair ? text.ngrams.titleFor(index) : text.ngrams.title}
            {...{ trace, numbers, order }}
            onOrder={setOrder}
          />
        ))}
      </div>
    </>
  );
}
