/** Questions with drawn numbers. Each prompt holds all that its answer needs, and the app's own algorithm finds that. */
import { range, sum } from '../../base/arrays';
import { deriveSeed, Random } from '../../base/random';
import { headKinds, headsOf } from '../../neural/transformer/heads';
import { surveyAttention } from '../../neural/transformer/survey';
import { beamSearch } from '../../search/beam';
import { narrow } from '../../search/narrow';
import { tableScorer } from '../../search/table-scorer';
import { pathTo } from '../../search/trace';
import type { LessonId } from '../../state/links/lessons';
import { writeSide, type Derivation, type RuleSymbol } from '../../statistical/hiero/derivation';
import { tagRows } from '../../statistical/hiero/tags';
import { wordsOfPath } from '../../statistical/word/lattice';
import { dictionaryPath } from '../../statistical/word/stages';
import { createBpeCutter } from '../../text/bpe';
import { isFair, type Problem } from './answers';
import { stock } from './sentences';
import { dot, softmax, solve, texts } from './solutions';

class Dice extends Random {
  between(least: number, most: number): number {
    return least + this.integer(most - least + 1);
  }

  vector(length: number, least: number, most: number): number[] {
    return range(length).map(() => this.between(least, most));
  }

  /** Whole per cents that all differ and add up to 1. */
  shares(length: number): number[] {
    for (;;) {
      const some = this.vector(length - 1, 5, 70);
      const all = [...some, 100 - sum(some)];
      if (Math.min(...all) >= 5 && new Set(all).size === length) return all.map((share) => share / 100);
    }
  }
}

function tour(dice: Dice): Problem {
  const words = dice.shuffled(stock.sentence);
  const weights = softmax(dice.shares(words.length).map(Math.log));
  const [answer, ...others] = weights;
  return {
    kind: 'share',
    prompt: () => texts().tour.fresh(words.slice(1), others, words[0]),
    hint: () => texts().tour.hint,
    answer,
    tolerance: 0.005,
    slips: [
      [sum(others), () => texts().tour.taken],
      [1 / words.length, () => texts().tour.equal],
    ],
    working: () => texts().tour.rest(sum(others), answer),
  };
}

function words(dice: Dice): Problem {
  const entries = Object.entries(dice.pick(stock.dictionaries)).map(([word, choices]) => {
    const shares = dice.shares(choices.length);
    return { word, choices: dice.shuffled(choices).map((text, at) => ({ text, share: shares[at] })) };
  });
  const write = (
    order: (a: { direct: number }, b: { direct: number }) => number,
    mayDrop: boolean,
  ): string => {
    const columns = entries.map(({ word, choices }) => ({
      ...{ word, unknown: false },
      candidates: choices
        .map(({ text, share }) => ({ words: text ? [text] : [], direct: share, ids: [], channel: 1 }))
        .sort(order),
    }));
    const lattice = { columns, insertions: [], reordering: { jumps: [], reach: 1 } };
    return wordsOfPath(lattice, dictionaryPath(lattice, mayDrop)).join(' ');
  };
  const [answer, dropped] = [false, true].map((mayDrop) => write((a, b) => b.direct - a.direct, mayDrop));
  return {
    kind: 'words',
    prompt: () => texts().words.fresh(entries),
    hint: () => texts().words.hint,
    answer,
    slips: [
      [dropped, () => texts().words.dropped],
      [write(() => 0, false), () => texts().words.firstListed],
    ],
    working: () => texts().words.working(answer),
  };
}

function channel(dice: Dice): Problem {
  const [channel, jumps, language, direct] = dice.vector(4, -150, -10).map((tenths) => tenths / 10);
  const counts = { inserted: 0, dropped: 0, length: 0 };
  return {
    ...solve.channel(
      { channel, jumps, language, direct, ...counts },
      { channel: 1, jumps: 1, language: 1, direct: 0, ...counts },
    ),
    prompt: () => texts().channel.fresh(channel, jumps, language, direct),
    hint: () => texts().channel.hint,
  };
}

function alignment(dice: Dice): Problem {
  const all = stock.adjectives.flatMap((adjective) => stock.animals.map((animal) => [adjective, animal]));
  const drawn = dice.shuffled(all).slice(0, dice.between(4, 7));
  const pairs = drawn.map(([one, other]): [string, string] => [
    `${one.word} ${other.word}`,
    `${one.gloss} ${other.gloss}`,
  ]);
  const [source, target] = [dice.pick(drawn[0]).word, dice.pick(drawn[0]).gloss];
  const solution = solve.alignment(pairs, source, target);
  return {
    ...solution,
    prompt: () => texts().alignment.fresh(source, solution.met, target, solution.old),
    hint: () => texts().alignment.hint,
  };
}

const someWords = (dice: Dice, length: number): string[] =>
  dice.pick(stock.references).split(' ').slice(0, length);

function decoder(dice: Dice): Problem {
  const words = someWords(dice, 3);
  const losses = dice.vector(words.length, 10, 250).map((hundredths) => hundredths / 100);
  const at = dice.integer(words.length);
  return {
    ...solve.decoder(losses[at], sum(losses) / losses.length),
    prompt: () => texts().decoder.fresh(words, losses, words[at]),
  };
}

async function search(dice: Dice): Promise<Problem> {
  const words = someWords(dice, dice.between(3, 6));
  const scorer = tableScorer(
    words.map((word, at) => [words.slice(0, at).join(' '), [[word, dice.between(-25, -1) / 10]]]),
  );
  const trace = await beamSearch(scorer, '', { width: 1, normalize: true, stepLimit: words.length });
  const [parent, node] = pathTo(trace, trace.winner).slice(-2);
  return {
    ...solve.search(parent, node),
    prompt: () =>
      texts().search.fresh(words.slice(0, -1).join(' '), parent.score, words.at(-1)!, node.logProbability),
  };
}

function bleu(dice: Dice): Problem {
  const reference = dice.pick(stock.references);
  const words = reference.split(' ');
  const lost = dice.shuffled(range(words.length)).slice(0, dice.between(1, 3));
  const kept = words.filter((_, at) => !lost.includes(at));
  const candidate = kept.with(dice.integer(kept.length), dice.pick(['the', 'some'])).join(' ');
  return {
    ...solve.bleu(candidate, reference),
    prompt: () => texts().bleu.fresh(candidate, reference),
    hint: () => texts().bleu.hint,
  };
}

function bottleneck(dice: Dice): Problem {
  const words = stock.sentence;
  const weights = dice.shares(words.length);
  const [left, asked] = dice.shuffled(range(words.length));
  return {
    ...solve.bottleneck(weights.map(Math.log), left, asked),
    prompt: () => texts().bottleneck.fresh(words, weights, words[left].word, words[asked].word),
  };
}

function kinds(dice: Dice): Problem {
  const query = dice.vector(2, -1, 2);
  const values = range(2).map(() => dice.vector(2, -3, 4));
  return { ...solve.kinds(query, values), prompt: () => texts().kinds.prompt(query, values) };
}

function rules(dice: Dice): Problem {
  /** `fill` gives the rule under a gap. */
  const ruleAt = (start: number, source: RuleSymbol[], fill: (start: number) => Derivation): Derivation => {
    const rule: Derivation = { kind: 'rule', start, end: start, source, target: source, children: [] };
    for (const symbol of source) {
      if (typeof symbol === 'string') rule.end++;
      else rule.end = (rule.children[symbol] = fill(rule.end)).end;
    }
    return rule;
  };
  const phrase = (least: number, most: number): string[] => Array(dice.between(least, most)).fill('');
  const leaf = (start: number): Derivation => ruleAt(start, phrase(1, 3), leaf);
  const whole = ruleAt(0, [...phrase(1, 3), 0, ...phrase(0, 2)], (start) =>
    ruleAt(start, dice.pick(stock.rules), leaf),
  );
  const [{ source, start, children }] = whole.children;
  const [, row] = tagRows(whole, whole.end);
  const retagged = (tags: Record<string, string>): string => row.map((tag) => tags[tag] ?? tag).join(' ');
  const widths = children.map((gap) => gap.end - gap.start);
  return {
    kind: 'tags',
    prompt: () => texts().rules.fresh(whole.end, writeSide(source), start + 1, widths),
    answer: retagged({}),
    slips: [
      [retagged({ T: 'X', X: 'T' }), () => texts().rules.swapped],
      [retagged({ O: 'T' }), () => texts().rules.outside],
      [retagged({ O: 'X' }), () => texts().rules.outside],
    ],
    working: () => texts().rules.working(retagged({})),
  };
}

function failures(dice: Dice): Problem {
  const words = dice.shuffled(stock.nouns).slice(0, dice.between(4, 5));
  const known = dice.shuffled(words).slice(0, 2);
  const merges = known.flatMap(({ word }) =>
    range(word.length - 1).map((at) => `${word.slice(0, at + 1)} ${word[at + 1]}`),
  );
  const cut = createBpeCutter(merges, () => true);
  return {
    ...solve.failures(words.map(({ word }) => cut(word))),
    prompt: () => texts().failures.fresh(words, known),
    hint: () => texts().failures.hint,
  };
}

function closing(dice: Dice): Problem {
  const own = dice.between(-40, -5) / 10;
  const other = own - dice.between(30, 150) / 10;
  return { ...solve.closing(own, other), prompt: () => texts().closing.fresh(own, other) };
}

function selfAttention(dice: Dice): Problem {
  const size = 4;
  const [query, ...keys] = range(3).map(() => dice.vector(size, -1, 2));
  const values = dice.vector(keys.length, -4, 9);
  const products = keys.map((key) => dot(key, query));
  const dividedBy = (divisor: number): number[] => softmax(products, { temperature: divisor });
  const weights = dividedBy(Math.sqrt(size));
  const answer = dot(weights, values);
  const scores = products.map((product) => product / Math.sqrt(size));
  return {
    kind: 'number',
    prompt: () => texts()['self-attention'].prompt(query, keys, values),
    answer,
    tolerance: 0.05,
    slips: [
      [dot(dividedBy(1), values), () => texts()['self-attention'].unscaled],
      [dot(dividedBy(size), values), () => texts()['self-attention'].noRoot],
      [dot(scores, values), () => texts().kinds.noSoftmax],
      [sum(values) / values.length, () => texts().kinds.average],
      [weights[0], () => texts().kinds.weight],
    ],
    working: () => texts()['self-attention'].working(products, size, weights, answer),
  };
}

function heads(dice: Dice): Problem {
  const [encoderLayers, decoderLayers] = dice.vector(2, 2, 12);
  const heads = dice.pick([4, 6, 8, 12, 16]);
  const [cross, encoder, decoder] = headKinds.map(
    (kind) => headsOf({ encoderLayers, decoderLayers, heads }, kind).length,
  );
  const answer = cross + encoder + decoder;
  return {
    kind: 'number',
    prompt: () => texts().heads.prompt(encoderLayers, decoderLayers, heads),
    answer,
    tolerance: 0,
    slips: [
      [encoder + decoder, () => texts().heads.oneEach],
      [2 * (encoder + decoder), () => texts().heads.twoEach],
      [2 * encoder + decoder, () => texts().heads.twoEach],
      [answer / heads, () => texts().heads.attentions],
    ],
    working: () => texts().heads.working(encoder, decoder, cross, answer),
  };
}

function positions(dice: Dice): Problem {
  const scores = dice.vector(5, -1, 3);
  const row = dice.between(2, 3);
  const asked = dice.integer(row);
  const from = (first: number): number[] => range(scores.length).slice(first);
  const answer = softmax(scores, { masked: from(row + 1) })[asked];
  return {
    kind: 'share',
    prompt: () => texts().positions.prompt(scores, row + 1, asked + 1),
    answer,
    tolerance: 0.011,
    slips: [
      [softmax(scores)[asked], () => texts().positions.unmasked],
      [softmax(scores, { masked: from(row) })[asked], () => texts().positions.itself],
      [softmax(scores.map((score, at) => (at > row ? 0 : score)))[asked], () => texts().positions.zeroed],
    ],
    working: () => texts().positions.working(scores.slice(0, row + 1), scores[asked], answer),
  };
}

function sampling(dice: Dice): Problem {
  const words = dice.shuffled(stock.nextWords);
  const shares = dice.shares(words.length).sort((a, b) => b - a);
  const [temperature, topK] = [dice.pick([0.5, 2]), dice.between(2, 3)];
  const asked = dice.integer(topK);
  const chance = (temperature: number, topK: number): number =>
    Math.exp(narrow(shares.map(Math.log), { temperature, topK, topP: 1 }).topP[asked]);
  const answer = chance(temperature, topK);
  const raised = shares.slice(0, topK).map((share) => share ** (1 / temperature));
  return {
    kind: 'share',
    prompt: () => texts().sampling.prompt(words, shares, temperature, topK, words[asked]),
    answer,
    tolerance: 0.011,
    slips: [
      [shares[asked], () => texts().sampling.unchanged],
      [chance(1, topK), () => texts().sampling.untempered],
      [chance(1 / temperature, topK), () => texts().sampling.inverted],
      [chance(temperature, 0), () => texts().sampling.uncut],
    ],
    working: () => texts().sampling.working(raised, raised[asked], answer),
  };
}

function realHeads(dice: Dice): Problem {
  const length = dice.between(7, 10);
  const peaks = range(length).map((row) => (row > 0 && dice.next() < 0.5 ? row - 1 : dice.integer(length)));
  const rows = peaks.map((peak) => new Float32Array(length).fill(1, peak, peak + 1));
  const attention = { encoder: [[rows]], decoder: [], cross: [] };
  const { shares } = surveyAttention([{ attention, links: [], marks: { source: {}, fed: {} } }]).heads[0];
  const answer = shares.previous!;
  const hits = Math.round(answer * (length - 1));
  return {
    kind: 'share',
    prompt: () => texts()['real-heads'].prompt(peaks.map((peak) => peak + 1)),
    answer,
    tolerance: 0.011,
    slips: [
      [hits / length, () => texts()['real-heads'].firstRow],
      [shares.next!, () => texts()['real-heads'].next],
      [hits, () => texts()['real-heads'].count],
    ],
    working: () => texts()['real-heads'].working(hits, length - 1, answer),
  };
}

const drawers: Record<LessonId, (dice: Dice) => Problem | Promise<Problem>> = {
  ...{ tour, words, channel, alignment, decoder, search, bleu, bottleneck, kinds, rules, failures, closing },
  ...{ 'self-attention': selfAttention, heads, positions, sampling, 'real-heads': realHeads },
};

const hashOf = (text: string): number => deriveSeed(...[...text].map((letter) => letter.charCodeAt(0)));

/**
 * Draws until every slip can be told from the answer and from the other slips. Odd and even sets take their answers from
 * different halves of all answers, so that new numbers never have the answer of the ones before.
 */
export async function freshProblem(lesson: LessonId, set: number): Promise<Problem> {
  const dice = new Dice(deriveSeed(set, hashOf(lesson)));
  for (;;) {
    const problem = await drawers[lesson](dice);
    const { answer } = problem;
    const half = hashOf(typeof answer === 'number' ? answer.toFixed(2) : answer) % 2;
    if (half === set % 2 && isFair(problem)) return problem;
  }
}
