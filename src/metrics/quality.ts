/** The one measure of a model's quality, wherever it is reported. */
import { messages } from '../messages';
import { corpusBleu } from './bleu';
import { corpusSettings, type BleuSettings } from './bleu-settings';
import { toSegments } from './segments';
import { tokenizerFor } from './tokenizer-choice';

/** Lower-cased BLEU-4, with the tokeniser that suits the script of the references. */
export function qualitySettings(references: readonly string[]): BleuSettings {
  return { ...corpusSettings, lowercase: true, tokenizer: tokenizerFor(references) };
}

/** Corpus BLEU, from 0 to 100, of detokenised outputs against one raw reference each. */
export function qualityBleu(outputs: readonly string[], references: readonly string[]): number {
  const segments = toSegments({ name: messages.metrics.outputs, lines: outputs }, [
    { name: messages.metrics.references, lines: references },
  ]);
  return corpusBleu(segments, qualitySettings(references)).score;
}
