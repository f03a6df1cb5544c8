/** Gives a fused model's tokens their tags, by decoding the sentence with its grammar. Loaded on demand. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Pair } from '../corpus/corpus';
import { messages } from '../messages';
import { openHiero, type Hiero, type TaggedSentence } from '../statistical/hiero/hiero';
import { hieroFromTensors } from '../statistical/hiero/stored';
import { tagWindow } from '../statistical/hiero/tags';
import type { Token } from '../text/tokenizer-data';
import type { StoredGrammar } from './model';
import { tagCode } from './tag-code';
import type { SourceToken } from './translation';
import { wordsOfTokens } from './word-attention';

/** Enough for a dev set and a test set, which a run decodes again and again. */
const REMEMBERED_SENTENCES = 5000;

/** The code of each word's tags in the window, and then that of END, which is O in every sequence. */
export function wordCodes({ words, rows }: Pick<TaggedSentence, 'words' | 'rows'>): number[] {
  const window = tagWindow(rows, words.length);
  const unmasked = window.rows.filter((_, slot) => window.mask[slot]);
  return range(words.length + 1).map((word) => tagCode(unmasked.map((row) => row[word] ?? 'O')));
}

/** Each piece takes the tags of the word that it starts in. Spaces take those of END. */
function spread(tokens: Token[], words: string[], codes: ArrayLike<number>): SourceToken[] {
  return wordsOfTokens(tokens, words).map((word, at) => ({
    ...tokens[at],
    tags: codes[word ?? words.length],
  }));
}

export class Tagger {
  private readonly remembered = new Map<string, TaggedSentence>();

  constructor(readonly system: Hiero) {}

  tag(text: string): TaggedSentence {
    const tagged = this.remembered.get(text) ?? this.system.tag(text);
    if (this.remembered.size === REMEMBERED_SENTENCES) this.remembered.clear();
    this.remembered.set(text, tagged);
    return tagged;
  }

  /** `tokens` are those of `text`. Give `rows` to put other sequences in place of the grammar's. */
  tagTokens(text: string, tokens: Token[], rows?: TaggedSentence['rows']): SourceToken[] {
    const own = this.tag(text);
    return spread(tokens, own.words, wordCodes({ words: own.words, rows: rows ?? own.rows }));
  }

  /** Tags the tokens of any of these pairs from `LearnedRules.trainingTags`, with no decoding. */
  replay(pairs: readonly Pair[], codes: Uint16Array): (tokens: Token[], pair: number) => SourceToken[] {
    let end = 0;
    const sentences = pairs.map(({ source }) => {
      const { words } = this.system.source.read(source);
      return { words, codes: codes.subarray(end, (end += words.length + 1)) };
    });
    if (end !== codes.length) throw new InputError(messages.neural.rulesOfOtherData);
    return (tokens, pair) => spread(tokens, sentences[pair].words, sentences[pair].codes);
  }
}

const opened = new WeakMap<StoredGrammar, Promise<Tagger>>();

/** Runs that share a grammar share its tagger, and so decode each held-out sentence once. */
export function openTagger(grammar: StoredGrammar): Promise<Tagger> {
  if (!opened.has(grammar)) {
    const data = hieroFromTensors(grammar, messages.neural.modelFile);
    opened.set(
      grammar,
      openHiero(data).then((system) => new Tagger(system)),
    );
  }
  return opened.get(grammar)!;
}
