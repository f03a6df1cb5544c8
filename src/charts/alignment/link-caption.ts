import type { SentencePair } from '../../alignment/bitext';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import type { WordFocus } from '../../state/focus';
import type { PairReport } from '../../services/align/reports';

/** Says in words what the focused word is linked to. */
export function describeLinks(
  { sourceWords, targetWords }: SentencePair,
  links: readonly Link[],
  focus?: WordFocus,
): string {
  const text = messages.align.charts;
  const words = [sourceWords, targetWords];
  const own = focus?.side === 'source' ? 0 : 1;
  const word = focus && words[own][focus.word];
  if (!word) return text.linkCount(links.length);
  const partners = links
    .filter((link) => link[own] === focus.word)
    .map((link) => words[1 - own][link[1 - own]]);
  return text.linked(word, partners);
}

export function describeUnseen({ pair, unseen }: Pick<PairReport, 'pair' | 'unseen'>): string {
  const words = [
    ...unseen.source.map((at) => pair.sourceWords[at]),
    ...unseen.target.map((at) => pair.targetWords[at]),
  ];
  return words.length ? messages.align.charts.unseen([...new Set(words)]) : '';
}
