import { Fragment, type ReactNode } from 'react';
import { MarkedSentence, MarkLegend, type Mark } from '../../charts/bleu/marked-sentence';
import { ngramNumbers } from '../../charts/bleu/numbers';
import { messages } from '../../messages';
import type { BleuTrace, NgramTrace, OrderTrace } from '../../metrics/bleu-trace';
import { Segmented } from '../../ui/fields';
import { Panel } from '../../ui/panel';
import { ngramText, useNgramFocus } from './ngram-focus';
import { NgramTable } from './ngram-table';

interface Props {
  id: string;
  title: string;
  trace: BleuTrace;
  /** The number that the page gives each reference of the trace. Some may be turned off. */
  numbers: number[];
  order: number;
  onOrder(order: number): void;
}

/** The places in a reference that supplied a match. */
function suppliedMarks({ occurrences }: OrderTrace, reference: number): Mark[] {
  return occurrences.flatMap(({ partner, ngram, status }) =>
    partner?.reference === reference ? [{ position: partner.position, ngram, status }] : [],
  );
}

function caption(ngram: NgramTrace, numbers: number[]): string {
  const { count, largestReferenceCount, supplyingReference } = ngram;
  const supplier = supplyingReference === null ? undefined : numbers[supplyingReference];
  return messages.bleu.ngrams.caption(ngramText(ngram), count, largestReferenceCount, supplier);
}

export function NgramPanel({ id, title, trace, numbers, order, onOrder }: Props): ReactNode {
  const { ngrams: text, texts, grams } = messages.bleu;
  const shown = trace.orders[order - 1];
  const focus = useNgramFocus(shown.ngrams);
  const { focused, handlers } = focus;
  return (
    <Panel
      id={id}
      numbers={() => trace.orders.map((each) => ngramNumbers(each, numbers))}
      title={title}
      className="bleu-ngrams"
      controls={
        <Segmented
          label={text.order}
          value={`${order}`}
          options={Object.fromEntries(trace.orders.map(({ order }) => [order, grams(order)]))}
          onChange={(chosen) => onOrder(Number(chosen))}
        />
      }
    >
      <div className="bleu-sentences">
        <span className="note">{texts.candidate(0, 1)}</span>
        <div className="target" data-marked="candidate">
          <MarkedSentence
            tokens={trace.candidate}
            marks={shown.occurrences}
            lit={focused?.positions}
            {...{ order, handlers }}
          />
        </div>
        {trace.references.map((tokens, index) => (
          <Fragment key={index}>
            <span className="note">{texts.reference(numbers[index])}</span>
            <div data-marked={numbers[index]}>
              <MarkedSentence
                marks={suppliedMarks(shown, index)}
                lit={focused?.referencePositions[index]}
                {...{ tokens, order, handlers }}
              />
            </div>
          </Fragment>
        ))}
      </div>
      <MarkLegend />
      <p className="bleu-caption" data-caption>
        {shown.total === 0 ? text.none(order) : focused ? caption(focused, numbers) : text.hint}
      </p>
      {shown.total > 0 && <NgramTable order={shown} {...{ numbers, focus }} />}
    </Panel>
  );
}
