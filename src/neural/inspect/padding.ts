/**
 * One sentence alone, in a padded batch, and in that batch with the mask off.
 * Off means a mask of all ones: the encoder reads each PAD as a token, and attention may look at it.
 */
import { range, sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { beamSearch } from '../../search/beam';
import { stepsTo } from '../../search/paths';
import { PAD, SPECIAL_LABELS } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';
import { MAX_SOURCE_TOKENS } from '../settings';
import { withEnd, type SourceToken } from '../translation';
import { beamSettings, scorerOf, startOf, type Translator } from '../translator';
import type { Batching, PaddedRun, PaddingTrace } from './padding-trace';

const MOST_MATES = 7;
/** A batch that the user has not made has at least this many PADs after the sentence. */
const USUAL_PADS = 12;

/** Its tag code is that of no tags, as in a training batch. */
const PADDING: SourceToken = { id: PAD, text: SPECIAL_LABELS[PAD], word: -1, unknown: false, tags: 0 };

/** The sentence cut short, or said over again, so that with END it has `length` tokens. */
function fitted(tokens: SourceToken[], length: number): SourceToken[] {
  const prompt = tokens.filter((token) => token.prompt);
  const body = tokens.slice(prompt.length, -1);
  const words = tokens.at(-1)!.word - (body.at(0)?.word ?? 0);
  const repeated = range(body.length && length).map((at) => {
    const token = body[at % body.length];
    return { ...token, word: token.word + words * Math.floor(at / body.length) };
  });
  const all: SourceToken[] = withEnd([...prompt, ...repeated].slice(0, length - 1));
  all.at(-1)!.tags = tokens.at(-1)!.tags;
  return all;
}

async function translateFirst(
  translator: Translator,
  sources: SourceToken[][],
  row: Token[],
): Promise<PaddedRun> {
  const length = row.findLastIndex(({ id }) => id !== PAD) + 1;
  // The limit on steps is the sentence's own, so that the mask is all that differs.
  const search = await translator.withEncoding(sources, (encoding) =>
    beamSearch(scorerOf(encoding), startOf(encoding), beamSettings(row.slice(0, length), {})),
  );
  const path = stepsTo(search, search.winner);
  const ids = path.map(({ token }) => token);
  // A step reports no weight for what the mask hides, as the softmax leaves it out.
  const weights = path.map(({ detail }) =>
    detail!.length ? Float32Array.from(row, (_, at) => detail![at] ?? 0) : detail!,
  );
  const leaks = weights.map((values) => sum([...values.subarray(length)]));
  return {
    source: row,
    target: translator.targetTokenizer.tokens(ids),
    weights,
    shown: translator.shown,
    text: translator.textOf(search),
    logProbability: search.nodes[search.winner].score,
    onPadding: weights[0].length ? sum(leaks) / leaks.length : undefined,
  };
}

export async function tracePadding(
  translator: Translator,
  sentence: string,
  { mates, width: wanted }: Batching,
): Promise<PaddingTrace> {
  if (mates.length > MOST_MATES)
    throw new InputError(messages.attention.padding.tooMany(mates.length, MOST_MATES));
  const own = translator.tokenize('source', sentence);
  const others = (mates.length ? mates : [sentence]).map((mate) => translator.tokenize('source', mate));
  const longest = others.reduce((one, other) => (other.length > one.length ? other : one));
  const roomy = Math.max(longest.length, Math.min(own.length + USUAL_PADS, MAX_SOURCE_TOKENS + 1));
  const width = Math.max(own.length, wanted === 'roomy' ? roomy : (wanted ?? longest.length));
  const mustFit = (mate: SourceToken[]): boolean =>
    mate.length > width || (mate === longest && mate.length < width && width > own.length);
  const sources = [own, ...others.map((mate) => (mustFit(mate) ? fitted(mate, width) : mate))];
  const steps = Math.max(...sources.map(({ length }) => length));
  const batch = sources.map((source) => range(steps).map((at) => source[at] ?? PADDING));
  return {
    batch,
    isFitted: others.some(mustFit),
    alone: await translateFirst(translator, [own], own),
    masked: await translateFirst(translator, sources, batch[0]),
    // A network masks what lies past each sentence's length, so rows that are padded beforehand hide nothing.
    unmasked: await translateFirst(translator, batch, batch[0]),
  };
}
