/** The pair in view: one of the corpus's, or the sentence that follows the user, with a translation. */
import { useCallback } from 'react';
import { skipReason } from '../../alignment/bitext';
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { messages } from '../../messages';
import { allExamples } from '../../state/examples';
import { useInference, type Inference } from '../../state/inference';
import { changeLink, useInteger, useParameter } from '../../state/link';
import { useModel } from '../../state/models';
import type { AlignerHandle } from '../../services/align/aligners';
import type { Listing, WordedPair } from '../../services/align/corpora';
import type { AlignerSummary } from '../../services/align/reports';
import { useAligners, type Aligners } from './align-worker';

export interface ChosenPair {
  /** What the form shows, even while the pair cannot be used. */
  texts: { source: string; target: string };
  pair?: WordedPair;
  /** Its place in the listing, if it is there. */
  index?: number;
  error?: string;
}

export function chooseListed(index: number): void {
  changeLink(
    { pair: index + 1, sentence: undefined, target: undefined, word: undefined, lookup: undefined },
    'replace',
  );
}

export function chooseTyped(sentence: string, target: string): void {
  changeLink({ sentence, target, pair: undefined, word: undefined, lookup: undefined });
}

/** A sentence that comes from another page has no translation yet: it gets its example's, or else the model's. */
function useTranslationOf(sentence: string | undefined): { target?: string; error?: string } {
  const { model } = useModel();
  const known = useParameter('target') ?? allExamples.find(({ source }) => source === sentence)?.reference;
  const translate = useCallback(
    (api: Inference) => api.translate(model, sentence!, { width: 2 }),
    [model, sentence],
  );
  const { value, error } = useInference(
    sentence !== undefined && known === undefined ? translate : undefined,
  );
  return { target: known ?? value?.text, error };
}

export function usePair(
  listing: Listing,
  handle: AlignerHandle,
  summary: AlignerSummary | undefined,
): ChosenPair {
  const sentence = useParameter('sentence');
  const translation = useTranslationOf(sentence);
  const [number] = useInteger('pair', listing.showiest + 1, 1, listing.pairs.length);
  const isFromElsewhere =
    useParameter('pair') === undefined && summary?.trainedOn?.checksum !== listing.checksum;
  const offered = (isFromElsewhere && summary?.trainedOn?.example) || listing.pairs[number - 1];
  const [source, target] =
    sentence === undefined ? [offered.source, offered.target] : [sentence, translation.target];

  const isIt = (pair: WordedPair): boolean => pair.source === source && pair.target === target;
  const index = isIt(listing.pairs[number - 1]) ? number - 1 : listing.pairs.findIndex(isIt);
  const cut = useCallback(
    (api: Aligners) => api.cut(handle, { source, target: target! }),
    [handle, source, target],
  );
  const typed = useAligners(index < 0 && summary && target !== undefined ? cut : undefined);

  const pair = listing.pairs[index] ?? typed.value;
  const fault = pair && skipReason(pair);
  const faults = {
    empty: messages.alignment.emptySide,
    tooLong: messages.alignment.sentenceTooLong(MAX_SENTENCE_WORDS),
  };
  return {
    texts: { source, target: target ?? '' },
    pair: fault ? undefined : pair,
    index: index < 0 ? undefined : index,
    error: translation.error ?? typed.error ?? (fault && faults[fault]),
  };
}
