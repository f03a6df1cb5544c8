/** Each lesson's question, the replies to its common slips, and its working. */
import { decimals, percent } from '../format';

const two = (value: number): string => decimals(value, 2);
const three = (value: number): string => decimals(value, 3);
const vector = (values: number[]): string => `[${values.map((value) => decimals(value, 0)).join(', ')}]`;

export const problems = {
  tour: {
    prompt: (word: string): string =>
      `While it wrote “${word}”, what share of its attention went to the word that it looked at most?`,
    otherRow: 'That is the largest weight of another output word.',
    working: (weight: number, source: string): string =>
      `It put ${percent(weight)} on ${source}, which stands near the start of the Chinese. Attention lets it reach back that far.`,
  },
  words: {
    prompt: 'What does it write, if it takes the topmost candidate of each column that is not φ?',
    dropped: 'You let φ drop a word, but word for word translates every one.',
    reordered:
      'That is the good translation, which needs words to move. Word for word keeps the source’s order.',
    working: (output: string): string =>
      `It writes “${output}”. Every word is a fair choice and the sentence is not English, so the next lesson scores whole sentences.`,
  },
  channel: {
    prompt: (output: string): string =>
      `What would the decoder’s path, “${output}”, score if the language model’s weight were doubled?`,
    unchanged: 'That is its score with the weights as they are.',
    allDoubled: 'You doubled every row, but only ln P(y) counts twice.',
    noOrder: 'P(x | y) has two rows, one for the words and one for their order.',
    unweighted: 'You added a row whose weight is 0.',
    working: (words: number, order: number, language: number, total: number): string =>
      `${two(words)} + (${two(order)}) + 2 × (${two(language)}) = ${two(total)}. Tuning sets such weights to get the best BLEU.`,
  },
  alignment: {
    prompt: (target: string, source: string): string =>
      `What will the M step write for t(${target} | ${source})?`,
    undivided: 'That is the expected count. The M step still has to turn it into a probability.',
    notByRow:
      'You took the old t, or divided by a column’s sum. It is each source word’s row that must add up to 1.',
    working: (count: number, total: number, result: number): string =>
      `${three(count)} / ${three(total)} = ${three(result)}. Step the player once to see it in the new table.`,
  },
  decoder: {
    prompt: (word: string): string =>
      `Under teacher forcing, what probability did the model give to “${word}”?`,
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
    raw: 'That is its raw score, which is still to be divided by its length.',
    length: 'Count the tokens again: the new word counts, and START does not.',
    parent: 'That is the score per token before the new word.',
    working: (before: number, added: number, length: number, result: number): string =>
      `(${decimals(before, 1)} + (${decimals(added, 1)})) / ${length} = ${two(result)}. The beam divides only at the end, when lengths differ.`,
  },
  bleu: {
    prompt: 'What is its BLEU with weight ½ on 1-grams, ½ on 2-grams, and none on longer ones?',
    noPenalty: 'You left out the brevity penalty.',
    arithmetic: 'BLEU takes the geometric mean of the precisions, not their average.',
    noRoot: 'You multiplied the precisions, but a weight of ½ takes the square root of each.',
    zero: 'That is the score with all four orders. An order of weight 0 is left out, even if nothing matches.',
    working: (penalty: number, first: number, second: number, score: number): string =>
      `${three(penalty)} × √(${three(first)} × ${three(second)}) = ${three(score / 100)}, which is reported as ${decimals(score, 1)}.`,
  },
  bottleneck: {
    prompt: (top: string, next: string): string =>
      `If ${top} were left out of this step’s softmax, what weight would ${next} get?`,
    unchanged: 'That is its weight now, but the weights must add up to 1 again.',
    shared: 'The freed weight goes to all the others, in proportion to what each has.',
    working: (own: number, freed: number, result: number): string =>
      `${three(own)} / (1 − ${three(freed)}) = ${three(result)}. Drag the tallest bar down to 0 to see it.`,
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
    otherRule: 'That is another rule’s sequence.',
    openGaps: 'Only the first sequence marks other rules’ gaps with X. From then on they are O.',
    working: (tags: string): string =>
      `${tags}: the rule’s own two words are T, the words under its two gaps are X, and all else is O.`,
  },
  failures: {
    prompt: 'How many tokens does the encoder read for this sentence, with the full stop but without END?',
    words: 'That is the number of words, but a rare word is read in several pieces.',
    characters: 'That is the number of characters, but a common word stays in one piece.',
    end: 'You counted END too.',
    working: (words: number, pieces: string[], cut: string[]): string =>
      `${words} words become ${pieces.length} tokens: ${pieces.join(' | ')}. It had to cut up ${cut.join(', ')}.`,
  },
  closing: {
    prompt:
      'The network finds its own translation 10ⁿ times as likely as this one. What is n, to one decimal?',
    nats: 'That is the gap in natural logarithms. A power of ten is ln 10 = 2.303 of those.',
    divided: 'The scores are logarithms, so a ratio of probabilities is their difference.',
    working: (gap: number, power: number): string =>
      `The scores differ by ${two(gap)}, and ${two(gap)} / ln 10 = ${decimals(power, 1)}. It learned English word order with no model of order to inspect.`,
  },
};
