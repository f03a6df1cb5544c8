import { messages } from '../../messages';
import type { Piece } from '../../neural/translation';
import { END } from '../../text/special-tokens';

/** Labels for a neural model's tokens. A piece that goes on from the one before begins with a dot. */
export function pieceLabels(pieces: ReadonlyMap<number, Piece>): (token: number) => string {
  return (token) => {
    if (token === END) return messages.charts.end;
    const { text, continuesWord } = pieces.get(token)!;
    return continuesWord ? `·${text}` : text;
  };
}
