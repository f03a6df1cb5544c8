import { afterEach, describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { setLanguage } from '../../messages/language';
import { algorithms } from '../../services/lessons/testing/in-node';
import { judge } from './answers';
import { lessonIds } from './course';
import { problemOf } from './problems';

const typed = (answer, places = 3) => (typeof answer === 'number' ? answer.toFixed(places) : answer);
afterEach(() => setLanguage('en'));

describe('the first questions', () => {
  it.each(lessonIds)('%s tells its answer from each slip, in both languages @full', async (id) => {
    const problem = await problemOf(id, algorithms);
    const slips = problem.slips.filter(
      ([result]) => id !== 'tour' || Math.abs(result - problem.answer) > 0.02,
    );
    for (const language of ['en', 'zh']) {
      await setLanguage(language);
      expect(judge(problem, typed(problem.answer))).toEqual({ outcome: 'right', reply: problem.working() });
      for (const [result, reply] of slips)
        expect(judge(problem, typed(result))).toEqual({ outcome: 'wrong', reply: reply() });
      expect(problem.prompt() + problem.working()).not.toMatch(/NaN|undefined/);
      expect(problem.prompt()).toMatch(language === 'en' ? /\?/ : /？/);
    }
  });

  it.each([
    ['words', "I'm with you show satisfied"],
    ['search', '-3.7/5'],
    ['bleu', String(Math.exp(1 - 8 / 6) * Math.sqrt((5 / 6) * (1 / 5)))],
    ['kinds', String((4 * Math.exp(2) - Math.exp(1)) / (Math.exp(2) + Math.exp(1)))],
    ['rules', 'O O T X T X O O O O'],
  ])('%s agrees with a working on paper', async (id, answer) => {
    expect(judge(await problemOf(id, algorithms), answer).outcome).toBe('right');
  });
});

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
const numbersIn = (text) => all(text.replaceAll('−', '-'), /-?\d+(?:\.\d+)?/g).map(Number);
const quotedIn = (text) => all(text, /“(.*?)”/g);
const chineseIn = (text) => all(text, /\p{sc=Han}+/gu);
const dot = (one, other) => sum(one.map((part, at) => part * other[at]));
const sharesOf = (values) => values.map((value) => value / sum(values));
const softmax = (scores) => sharesOf(scores.map(Math.exp));
/** The number that goes with the item which the prompt names last. */
const ofLastNamed = (items, numbers) => numbers[items.indexOf(items.at(-1))];

/** A student's working, from the English prompt and its numbers alone, with none of the app's algorithms. */
const onPaper = {
  tour: (_, shares) => 1 - sum(shares) / 100,
  words: (prompt) =>
    all(prompt, /: (.*?)\./g)
      .map((entry) => entry.split(', ').filter((choice) => !choice.startsWith('φ')))
      .map((choices) => choices.sort((a, b) => numbersIn(b)[0] - numbersIn(a)[0])[0].split(' ')[0])
      .join(' '),
  channel: (_, [words, order, language]) => words + order + 2 * language,
  alignment: (prompt, numbers) =>
    sharesOf(numbers.slice(0, -1))[quotedIn(prompt).indexOf(/t\((\w+)/.exec(prompt)[1])],
  decoder: (prompt, losses) => Math.exp(-ofLastNamed(quotedIn(prompt), losses)),
  search: (prompt, [score, added]) => (score + added) / (quotedIn(prompt)[0].split(' ').length + 1),
  bleu(prompt) {
    const [reference, candidate] = quotedIn(prompt).map((text) => text.split(' '));
    const precision = (n) => {
      const gramsOf = (words) => range(words.length - n + 1).map((at) => words.slice(at, at + n).join());
      const [left, grams] = [reference, candidate].map(gramsOf);
      return (
        grams.filter((gram) => left.includes(gram) && left.splice(left.indexOf(gram), 1)).length /
        grams.length
      );
    };
    return Math.exp(1 - reference.length / candidate.length) * Math.sqrt(precision(1) * precision(2));
  },
  bottleneck(prompt, shares) {
    const words = chineseIn(prompt);
    return ofLastNamed(words, shares) / (100 - ofLastNamed(words.slice(0, -1), shares));
  },
  kinds: (_, [q1, q2, a1, a2, b1, b2]) => dot(softmax([q1 * a1 + q2 * a2, q1 * b1 + q2 * b2]), [a1, b1]),
  rules(prompt, [length, first, ...widths]) {
    const symbols = /rule (.*) begins/.exec(prompt)[1].split(' ');
    const own = symbols.map((symbol) => (symbol[0] === 'X' ? 'X'.repeat(widths.shift()) : 'T')).join('');
    return ('O'.repeat(first - 1) + own).padEnd(length, 'O');
  },
  failures(prompt) {
    const [words, known] = prompt.split('Only').map(chineseIn);
    return sum(words.map((word) => (known.includes(word) ? 1 : word.length)));
  },
  closing: (_, [own, other]) => Math.log10(Math.exp(own) / Math.exp(other)),
  'self-attention'(prompt, numbers) {
    const [query, ...keys] = all(prompt, /\[(.*?)\]/g).map(numbersIn);
    return dot(softmax(keys.map((key) => dot(key, query) / Math.sqrt(key.length))), numbers.slice(-2));
  },
  heads: (_, [encoder, decoder, heads]) => heads * (encoder + 2 * decoder),
  positions: (_, [row, ...rest]) => softmax(rest.slice(0, row))[rest.at(-1) - 1],
  sampling(prompt, numbers) {
    const [temperature, k] = numbers.splice(-2);
    const floor = numbers.toSorted((a, b) => b - a)[k - 1];
    const raised = numbers.map((share) => (share >= floor ? share ** (1 / temperature) : 0));
    return ofLastNamed(quotedIn(prompt), sharesOf(raised));
  },
  'real-heads': (_, [length, ...peaks]) =>
    peaks.filter((peak, above) => peak === above).length / (length - 1),
};

describe.each([
  ['', 12],
  [' @full', 200],
])('new numbers%s', (_, sets) => {
  it.each(lessonIds)('for %s can be worked from the prompt, and no slip passes', async (id) => {
    const problems = await Promise.all(range(sets).map((set) => problemOf(id, undefined, set + 1)));
    const prompts = problems.map((problem) => problem.prompt());
    for (const [at, problem] of problems.entries()) {
      const worked = onPaper[id](prompts[at], numbersIn(prompts[at]));
      for (const places of [2, 3]) {
        expect(judge(problem, typed(worked, places)).outcome, prompts[at]).toBe('right');
        for (const [result, reply] of problem.slips)
          expect(judge(problem, typed(result, places))).toEqual({ outcome: 'wrong', reply: reply() });
      }
      expect(problem.answer, 'the set before').not.toBe(problems[at - 1]?.answer);
      expect(problem.working() + problem.hint?.()).not.toMatch(/NaN|Infinity|undefined./);
    }
    expect(new Set(prompts).size).toBeGreaterThan(sets / 2);

    // Drawn again in Chinese, each set has the same numbers and answer.
    await setLanguage('zh');
    for (const [at, { answer }] of problems.entries()) {
      const again = await problemOf(id, undefined, at + 1);
      expect([again.answer, numbersIn(again.prompt())]).toEqual([answer, numbersIn(prompts[at])]);
    }
  });
});
