/**
 * Each lesson's question, the replies to its common slips, and its working. Where `prompt` is about the page's example,
 * `fresh` asks with new numbers, and `onPage` ends the working of the first only.
 */
import type { Glossed } from '../../lesson-facts';
import { decimals, percent, plural } from '../format';

const one = (value: number): string => decimals(value, 1);
const whole = (value: number): string => decimals(value, 0);
const two = (value: number): string => decimals(value, 2);
const three = (value: number): string => decimals(value, 3);
const vector = (values: number[]): string => `[${values.map(whole).join(', ')}]`;
const and = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
export const glossed = ({ word, gloss }: Glossed): string => `${word} (${gloss})`;
const spread = (words: Glossed[], weights: number[]): string =>
  and(words.map((word, at) => `${percent(weights[at])} on ${glossed(word)}`));

export const problems = {
  remarked: (working: string, remark: string): string => `${working} ${remark}`,
  tour: {
    prompt: (word: string): string =>
      `While it wrote “${word}”, what share of its attention went to the word that it looked at most?`,
    otherRow: 'That is the largest weight of another output word.',
    working: (weight: number, source: string): string =>
      `It put ${percent(weight)} on ${source}, which stands near the start of the Chinese. Attention lets it reach back that far.`,
    fresh: (words: Glossed[], weights: number[], last: Glossed): string =>
      `While it writes one word, a network puts ${spread(words, weights)}. What share of its attention goes to the only other word, ${glossed(last)}?`,
    hint: 'Each row of the heatmap adds up to 100%.',
    taken: 'That is what the other words take together.',
    equal: 'Attention is not shared out equally.',
    rest: (taken: number, rest: number): string =>
      `100% − ${percent(taken)} = ${percent(rest)}. More attention for one word is always less for the others.`,
  },
  words: {
    prompt: 'What does it write, if it takes the topmost candidate of each column that is not φ?',
    dropped: 'You let φ drop a word, but word for word translates every one.',
    reordered:
      'That is the good translation, which needs words to move. Word for word keeps the source’s order.',
    working: (output: string): string => `It writes “${output}”.`,
    onPage:
      'Every word is a fair choice and the sentence is not English, so we need to score whole sentences.',
    fresh: (entries: { word: string; choices: { text: string; share: number }[] }[]): string =>
      `A sentence’s words have these candidates. ${entries.map(({ word, choices }) => `${word}: ${choices.map(({ text, share }) => `${text || 'φ'} ${percent(share)}`).join(', ')}.`).join(' ')} What does word for word write, if it takes each word’s likeliest candidate that is not φ?`,
    hint: 'Keep the order of the source, and write one English word for each.',
    firstListed: 'You took the first candidate of each word, but they are listed in no order.',
  },
  channel: {
    prompt: (output: string): string =>
      `What would the decoder’s path, “${output}”, score if the language model’s weight were doubled?`,
    unchanged: 'That is its score with the weights as they are.',
    allDoubled: 'You doubled every row, but only ln P(y) counts twice.',
    noOrder: 'P(x | y) has two rows, one for the words and one for their order.',
    unweighted: 'You added a row whose weight is 0.',
    working: (words: number, order: number, language: number, total: number): string =>
      `${two(words)} + (${two(order)}) + 2 × (${two(language)}) = ${two(total)}. Such weights are tuned until the translations come closest to a human’s.`,
    fresh: (words: number, order: number, language: number, direct: number): string =>
      `A path’s ln P(x | y) is ${one(words)} for its words and ${one(order)} for their order, and its ln P(y) is ${one(language)}. Each has weight 1. Its ln P(y | x) is ${one(direct)}, with weight 0. What would it score if the language model’s weight were doubled?`,
    hint: 'Multiply each number by its weight, then add them up. The language model is P(y).',
  },
  alignment: {
    prompt: (target: string, source: string): string =>
      `What will the M step write for t(${target} | ${source})?`,
    undivided: 'That is the expected count. The M step still has to turn it into a probability.',
    notByRow:
      'You took the old t, or divided by a column’s sum. It is each source word’s row that must add up to 1.',
    working: (count: number, total: number, result: number): string =>
      `${three(count)} / ${three(total)} = ${three(result)}.`,
    onPage: 'Step the player once to see it in the new table.',
    fresh: (source: string, counts: [string, number][], target: string, old: number): string =>
      `An E step has left the row of ${source} with the expected counts ${and(counts.map(([word, count]) => `${three(count)} for “${word}”`))}. So far t(${target} | ${source}) is ${three(old)}. What will the M step write for it?`,
    hint: 'Divide one count by the sum of them all.',
  },
  decoder: {
    prompt: (word: string): string =>
      `Under teacher forcing, what probability did the model give to “${word}”?`,
    fresh: (words: string[], losses: number[], asked: string): string =>
      `Under teacher forcing, a model’s loss is ${and(words.map((word, at) => `${two(losses[at])} on “${word}”`))}. What probability did it give to “${asked}”?`,
    loss: 'That is the loss J itself.',
    sign: 'A probability is at most 1, so mind the minus sign.',
    base: 'The logarithm is the natural one, to base e.',
    mean: 'You used the mean loss. Use this one word’s.',
    working: (loss: number, probability: number): string =>
      `exp(−${two(loss)}) = ${three(probability)}. Training raises this probability, whatever the model would have guessed.`,
  },
  search: {
    prompt: (prefix: string, word: string, logProbability: number): string =>
      `After “${prefix}”, the word “${word}” has log probability ${decimals(logProbability, 1)}. What is the new hypothesis’s score per token?`,
    fresh: (prefix: string, score: number, word: string, logProbability: number): string =>
      `The hypothesis “${prefix}” scores ${one(score)}, and the next word, “${word}”, has log probability ${one(logProbability)}. What is the new hypothesis’s score per token, if each word is one token?`,
    raw: 'That is its raw score, which is still to be divided by its length.',
    length: 'Count the tokens again: the new word counts, and START does not.',
    parent: 'That is the score per token before the new word.',
    working: (before: number, added: number, length: number, result: number): string =>
      `(${decimals(before, 1)} + (${decimals(added, 1)})) / ${length} = ${two(result)}. The beam divides only at the end, when lengths differ.`,
  },
  bleu: {
    prompt: 'What is its BLEU with weight ½ on 1-grams, ½ on 2-grams, and none on longer ones?',
    fresh: (candidate: string, reference: string): string =>
      `The reference is “${reference}”, and the candidate is “${candidate}”. What is its BLEU with weight ½ on 1-grams, ½ on 2-grams, and none on longer ones?`,
    hint: 'Count the clipped matches for p₁ and p₂. Then BLEU = exp(1 − r/c) × √(p₁ × p₂).',
    noPenalty: 'You left out the brevity penalty.',
    arithmetic: 'BLEU takes the geometric mean of the precisions, not their average.',
    noRoot: 'You multiplied the precisions, but a weight of ½ takes the square root of each.',
    zero: 'The score is 0 only if an order that counts has no match. An order of weight 0 is left out, even if nothing matches.',
    working: (penalty: number, first: number, second: number, score: number): string =>
      `${three(penalty)} × √(${three(first)} × ${three(second)}) = ${three(score / 100)}, which is reported as ${decimals(score, 1)}.`,
  },
  bottleneck: {
    prompt: (top: string, next: string): string =>
      `If ${top} were left out of this step’s softmax, what weight would ${next} get?`,
    fresh: (words: Glossed[], weights: number[], left: string, asked: string): string =>
      `One step puts ${spread(words, weights)}. If ${left} were left out of its softmax, what weight would ${asked} get?`,
    unchanged: 'That is its weight now, but the weights must add up to 1 again.',
    shared: 'The freed weight goes to all the others, in proportion to what each has.',
    working: (own: number, freed: number, result: number): string =>
      `${three(own)} / (1 − ${three(freed)}) = ${three(result)}.`,
    onPage: 'Drag the tallest bar down to 0 to see it.',
  },
  kinds: {
    prompt: (query: number[], values: number[][]): string =>
      `The query is ${vector(query)}, and the values are ${values.map(vector).join(' and ')}. With dot attention, what is the first number of the output?`,
    noSoftmax:
      'The scores must pass through the softmax, which takes exp of each, before they weigh anything.',
    average: 'That is the plain average, which ignores the query.',
    picked: 'Attention mixes all the values, and does not just pick the best.',
    weight: 'That is the first value’s weight. Now use the weights to mix the values.',
    working: (scores: number[], weights: number[], result: number): string =>
      `The scores are ${vector(scores)}, so the weights are ${weights.map(three).join(' and ')}. Mixing the values’ first numbers gives ${two(result)}.`,
  },
  rules: {
    prompt: (words: number): string =>
      `The next rule is 与 X₁ 有 X₂, and 人类 (humans) and 感情 (feelings) fill its gaps. Which ${words} tags does it emit?`,
    fresh: (words: number, rule: string, first: number, widths: number[]): string =>
      `A sentence has ${words} words. The rule ${rule} begins at word ${first}, and ${and(widths.map((width, at) => `X${'₁₂'[at]} covers ${plural(width, 'word')}`))}. No other gap is open. Which tags does the rule emit, one for each word of the sentence?`,
    swapped: 'You swapped T and X. The rule’s own words are T.',
    outside: 'The words outside this rule are O.',
    otherRule: 'That is another rule’s sequence.',
    openGaps: 'Only the first sequence marks other rules’ gaps with X. From then on they are O.',
    working: (tags: string): string =>
      `${tags}: the rule’s own words are T, the words under its gaps are X, and all else is O.`,
  },
  failures: {
    prompt: 'How many tokens does the encoder read for this sentence, with the full stop but without END?',
    fresh: (words: Glossed[], known: Glossed[]): string =>
      `A text has the words ${and(words.map(glossed))}. Only ${and(known.map(glossed))} have tokens of their own, and the rest are cut into single characters. How many tokens is the text, without END?`,
    hint: 'A known word is one token. Any other has as many as it has characters.',
    words: 'That is the number of words, but a rare word is read in several pieces.',
    characters: 'That is the number of characters, but a common word stays in one piece.',
    end: 'You counted END too.',
    working: (words: number, pieces: string[], cut: string[]): string =>
      `${words} words become ${pieces.length} tokens: ${pieces.join(' | ')}. It had to cut up ${cut.join(', ')}.`,
  },
  closing: {
    prompt:
      'The network finds its own translation 10ⁿ times as likely as this one. What is n, to one decimal?',
    fresh: (own: number, other: number): string =>
      `In natural logarithms, a network scores one translation ${one(own)} and another ${one(other)}. It finds the first 10ⁿ times as likely. What is n, to one decimal?`,
    nats: 'That is the gap in natural logarithms. A power of ten is ln 10 = 2.303 of those.',
    divided: 'The scores are logarithms, so a ratio of probabilities is their difference.',
    working: (gap: number, power: number): string =>
      `The scores differ by ${two(gap)}, and ${two(gap)} / ln 10 = ${decimals(power, 1)}.`,
    onPage: 'It learned English word order with no model of order to inspect.',
  },
  'self-attention': {
    prompt: (query: number[], keys: number[][], values: number[]): string =>
      `The query is ${vector(query)}, and the keys are ${and(keys.map(vector))}. Their values, here one number each, are ${and(values.map(whole))}. What is the head’s output?`,
    unscaled: 'You left out √d. Here d, the length of a key, is 4.',
    noRoot: 'You divided the dot products by d, and not by its square root.',
    working: (products: number[], size: number, weights: number[], result: number): string =>
      `The dot products are ${and(products.map(whole))}. Divided by √${size}, their softmax is ${and(weights.map(three))}. Mixing the values gives ${two(result)}.`,
  },
  heads: {
    prompt: (encoder: number, decoder: number, heads: number): string =>
      `A Transformer has ${encoder} layers in its encoder and ${decoder} in its decoder, and each attention has ${heads} heads. How many heads does it have in all?`,
    oneEach: 'A decoder layer attends twice: to its own tokens, and across to the source.',
    twoEach: 'An encoder layer has self-attention alone. Only the decoder has cross-attention too.',
    attentions: 'That is the number of attentions, and each of them has several heads.',
    working: (encoder: number, decoder: number, cross: number, all: number): string =>
      `${encoder} in the encoder, ${decoder} in the decoder’s self-attention and ${cross} in its cross-attention make ${all}.`,
  },
  positions: {
    prompt: (scores: number[], row: number, asked: number): string =>
      `In a decoder’s self-attention, token ${row} gives the tokens of its sentence the scaled scores ${vector(scores)}, before the causal mask. What weight does it put on token ${asked}?`,
    unmasked: 'That is the weight with no mask, which lets the token see those after it.',
    itself: 'The mask hides only the later tokens. A token may look at itself.',
    zeroed: 'The mask sets a score to −∞ and not to 0, since exp(0) would still count as 1.',
    working: (open: number[], score: number, result: number): string =>
      `exp(${whole(score)}) / (${open.map((each) => `exp(${whole(each)})`).join(' + ')}) = ${three(result)}. The later tokens have no part in it.`,
  },
  sampling: {
    prompt: (words: string[], shares: number[], temperature: number, topK: number, asked: string): string =>
      `A model’s next word is ${words.map((word, at) => `“${word}” with ${percent(shares[at])}`).join(', ')}. At sampling temperature ${temperature} and top-k ${topK}, what is the chance of drawing “${asked}”?`,
    unchanged: 'That is the model’s own probability, before either setting.',
    untempered: 'You left out the sampling temperature.',
    inverted:
      'You raised the probabilities to the power T, but dividing their logarithms by T raises them to 1/T.',
    uncut: 'Top-k cuts the other words, and those that stay must add up to 1 again.',
    working: (raised: number[], own: number, result: number): string =>
      `Raised to the power 1/T, the words that stay have ${and(raised.map((each) => decimals(each, 4)))}. Of their sum, ${decimals(own, 4)} is a share of ${three(result)}.`,
  },
  'real-heads': {
    prompt: (peaks: number[]): string =>
      `An encoder head reads ${peaks.length} tokens. From the first row down, its largest weights are in the columns ${peaks.join(', ')}. Of the rows that have a previous token, what share peak on it?`,
    firstRow: 'The first token has no previous one, so its row does not count.',
    next: 'That is the share that peak on the next token. The previous one is a column to the left.',
    count: 'That is the number of such rows. Divide it by the rows that count.',
    working: (hits: number, rows: number, result: number): string =>
      `${hits} of ${rows} rows do, which is ${percent(result)}. The page’s labels are counted in the same way, over many sentences.`,
  },
};
