/** Labels the heads of a file, over all of its sentences. */
import { argmax, range, sum } from '../base/arrays';
import type { Link } from '../corpus/corpus';
import { fedTokens } from '../neural/transformer/attention-maps';
import { labelOf, type Head, type HeadKind, type Survey } from '../neural/transformer/heads';
import { surveyAttention, type SurveyedSentence } from '../neural/transformer/survey';
import { END, START } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import type { OutsideSentence } from './sentence';

/** With no START to rest on, many heads rest on the first token. */
function marksIn(tokens: Token[]): SurveyedSentence['marks']['source'] {
  const end = tokens.flatMap(({ id }, at) => (id === END ? [at] : []));
  return { [tokens[0]?.id === START ? 'start' : 'first']: [0], end };
}

/** Every piece of a word has that word's links. */
function tokenLinks({ source, target }: OutsideSentence, links: Link[]): Link[] {
  const [sources, targets] = [source, target].map((tokens) =>
    wordsOf(tokens).map(({ first, pieces }) => range(pieces).map((piece) => first + piece)),
  );
  return links.flatMap(([from, to]) =>
    sources[from].flatMap((column) => targets[to].map((row): Link => [column, row])),
  );
}

/** `links` are each sentence's word links, if an aligner fits. */
export function surveyOutside(sentences: OutsideSentence[], links?: Link[][]): Survey {
  const survey = surveyAttention(
    sentences.map((sentence, at) => {
      const { source, target, attention } = sentence;
      const fed = attention.cross.length ? fedTokens(target) : target;
      const marks = { source: marksIn(source), fed: marksIn(fed) };
      return { attention, marks, links: tokenLinks(sentence, links?.[at] ?? []) };
    }),
  );
  const isLinked = survey.heads.some(({ shares }) => 'link' in shares);
  // With no links, a head of cross-attention that follows the words would be called mixed.
  const heads = survey.heads.filter(({ kind, shares }) =>
    kind === 'cross' && !isLinked ? labelOf(shares).isHabit : Object.keys(shares).length > 0,
  );
  return { ...survey, heads, layers: isLinked ? survey.layers : [] };
}

/** A head worth opening on: its peaks are sharp and in many columns, while most rest on one token or on the token itself. */
export function liveliestHead({ attention }: OutsideSentence, kind: HeadKind): Head {
  const heads = attention[kind].flatMap((matrices, layer) =>
    matrices.map((_, head) => ({ kind, layer, head })),
  );
  const merit = ({ layer, head }: Head): number => {
    const matrix = attention[kind][layer][head];
    const others = (column: number): Float32Array[] =>
      matrix.filter((_, row) => kind === 'cross' || row !== column);
    return sum(matrix[0].map((_, column) => Math.max(0, ...others(column).map((row) => row[column]))));
  };
  return heads[argmax(heads.map(merit))];
}
