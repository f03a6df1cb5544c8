/** How two models' translations of one sentence differ. */
import { messages } from '../../messages';
import { traceBleu, type BleuTrace } from '../../metrics/bleu-trace';
import { qualitySettings } from '../../metrics/quality';
import { tokenize } from '../../metrics/tokenizers';
import type { SiblingName } from '../../neural/shipped';
import { compareWording } from '../../search/wording';

export const CONTRAST_BEAM_WIDTH = 5;

export const matchWords = (candidate: string, reference: string): BleuTrace =>
  traceBleu({ candidate, references: [reference] }, qualitySettings([reference]));

const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token);

/** How many of the reference's words a translation has, and out of how many. Punctuation does not count. */
export function countKept({ candidate, references, orders }: BleuTrace): { kept: number; of: number } {
  const kept = orders[0].occurrences.filter(
    ({ status, position }) => status === 'matched' && isWord(candidate[position]),
  );
  return { kept: kept.length, of: references[0].filter(isWord).length };
}

export function describeContrast(names: SiblingName[], outputs: string[], reference: string): string {
  const text = messages.attention.contrast;
  if (outputs[0] === outputs[1]) return text.same;
  if (compareWording(outputs[0], outputs[1])) return text.sameWords;
  if (reference) {
    const [first, second] = outputs.map((output) => countKept(matchWords(output, reference)));
    return text.kept(text.subjects[names[0]], first.kept, text.subjects[names[1]], second.kept, first.of);
  }
  const [first, second] = outputs.map((output) => tokenize(output, qualitySettings(outputs)).filter(isWord));
  const parting = first.findIndex((word, at) => word !== second[at]);
  return text.parted(parting < 0 ? first.length : parting);
}
