import { withEnd } from '../../neural/translation';
import { END, UNK } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';

/** Tokens for an example, with END. Spaces part words, `+` parts a word's pieces, and `?` before one marks it unknown. */
export function sampleTokens(sentence: string): Token[] {
  return withEnd(
    sentence.split(' ').flatMap((pieces, word) =>
      pieces.split('+').map((piece) => {
        const unknown = /^\?./.test(piece);
        return { id: unknown ? UNK : END + 1, text: unknown ? piece.slice(1) : piece, word, unknown };
      }),
    ),
  );
}
