/** What a fused model is told about a sentence, and what it writes when told otherwise. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import type { BeamSettings } from '../../search/beam';
import type { TaggedSentence } from '../../statistical/hiero/hiero';
import type { TagRow } from '../../statistical/hiero/tags';
import { embeddedTags, TAG_SEQUENCES } from '../tag-code';
import type { Tagger } from '../tagger';
import type { Translation } from '../translation';
import type { Translator } from '../translator';

export function taggerOf({ tagger }: Translator): Tagger {
  if (!tagger) throw new InputError(messages.neural.notFused);
  return tagger;
}

/** Every sequence, by word. The model reads their `tagWindow`. */
export function tagSentence(translator: Translator, sentence: string): TaggedSentence {
  // Refuses what the model could not translate.
  translator.tokenize('source', sentence);
  return taggerOf(translator).tag(sentence);
}

/** `rows` fill the window from its start, and the rest of it is masked. Without them the tags are the grammar's. */
export async function translateWithTags(
  translator: Translator,
  sentence: string,
  rows: TagRow[] | undefined,
  settings: Partial<BeamSettings> = {},
): Promise<Translation> {
  const { words } = tagSentence(translator, sentence);
  const fits = (row: TagRow): boolean =>
    row.length === words.length && row.every((tag) => embeddedTags.includes(tag));
  if (rows && (rows.length > TAG_SEQUENCES || !rows.every(fits)))
    throw new InputError(messages.neural.badTags(TAG_SEQUENCES, words.length));
  const source = taggerOf(translator).tagTokens(sentence, translator.tokenize('source', sentence), rows);
  return translator.translateTokens(source, settings);
}
