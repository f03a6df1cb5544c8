/** The pair in view: one of the corpus's, or the sentence that follows the user, with a translation. */
import { useCallback, useMemo } from 'react';
import { skipReason } from '../../alignment/bitext';
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { messages } from '../../messages';
import { allExamples } from '../../state/examples';
import { useInference, type Inference } from '../../state/inference';
import { useBounded, useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useModel } from '../../state/models';
import type { AlignerHandle } from '../../services/align/aligners';
import type { Listing, WordedPair } from '../../services/align/corpora';
import type { AlignerSummary } from '../../services/align/reports';
import { useTypedReference } from '../../state/sentence';
import { useAligners, type Aligners } from './align-worker';
import { isSamePair, type GoldRecord, type Texts } from './gold-record';

export interface ChosenPair {
  /** What the form shows, even while the pair cannot be used. */
  texts: Texts;
  pair?: WordedPair;
  /** Its place in the listing, if it is there. */
  index?: number;
  /** What the aligner read in place of a source in Traditional Chinese. */
  simplified?: string;
  error?: string;
}

/** Back stops at a sentence that gives way to a listed pair, and not at each listed pair. */
export function chooseListed(index: number): void {
  const mode = alignLink.read().sentence === undefined ? 'replace' : 'push';
  alignLink.change({ pair: index + 1, sentence: undefined, word: undefined }, mode);
}

export function chooseTyped({ source, target }: Texts): void {
  alignLink.change({ sentence: source, target, pair: undefined, word: undefined });
}

/** A sentence that comes from another page gets the translation that the user gave it, its example's, or the model's. */
function useTranslationOf(sentence: string | undefined, typed: Texts[]): { target?: string; error?: string } {
  const { model } = useModel();
  const [linked, reference] = [useLinked(alignLink, 'target'), useTypedReference(sentence)];
  const known =
    linked ??
    typed.findLast(({ source }) => source === sentence)?.target ??
    (reference || allExamples.find(({ source }) => source === sentence)?.reference);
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
  record: GoldRecord,
): ChosenPair {
  const sentence = useLinked(alignLink, 'sentence');
  const translation = useTranslationOf(sentence, record.typed);
  const [number] = useBounded(alignLink, 'pair', listing.showiest + 1, 1, listing.pairs.length);
  const isFromElsewhere =
    useLinked(alignLink, 'pair') === undefined && summary?.trainedOn?.checksum !== listing.checksum;
  const offered = (isFromElsewhere && summary?.trainedOn?.example) || listing.pairs[number - 1];
  const [source, target] =
    sentence === undefined ? [offered.source, offered.target] : [sentence, translation.target];

  const isIt = (pair: WordedPair): boolean => pair.source === source && pair.target === target;
  const index = isIt(listing.pairs[number - 1]) ? number - 1 : listing.pairs.findIndex(isIt);
  const texts = { source, target: target ?? '' };
  // By its spelling, since each drawn link makes a new record and the figures must not start again.
  const spelt = JSON.stringify(record.typed.find((other) => isSamePair(other, texts))?.cut);
  const cut = useCallback(
    (api: Aligners) => api.read(handle, { source, target: target! }),
    [handle, source, target],
  );
  const typed = useAligners(index < 0 && summary && target !== undefined ? cut : undefined);

  const asLinked = useMemo(
    () => typed.value && { ...typed.value.pair, ...JSON.parse(spelt ?? '{}') },
    [typed.value, spelt],
  );
  const pair: WordedPair | undefined = listing.pairs[index] ?? asLinked;
  const fault = pair && skipReason(pair);
  const faults = {
    empty: messages.alignment.emptySide,
    tooLong: messages.alignment.sentenceTooLong(MAX_SENTENCE_WORDS),
  };
  return {
    texts,
    pair: fault ? undefined : pair,
    index: index < 0 ? undefined : index,
    simplified: typed.value?.simplified,
    error: translation.error ?? typed.error ?? (fault && faults[fault]),
  };
}
