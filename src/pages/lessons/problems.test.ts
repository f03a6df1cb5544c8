import { afterEach, describe, expect, it } from 'vitest';
import { setLanguage } from '../../messages/language';
import { algorithms } from '../../services/lessons/testing/in-node';
import { judge } from './answers';
import { lessonIds } from './course';
import { problems } from './problems';

describe('the questions', () => {
  const typed = (answer) => (typeof answer === 'number' ? answer.toFixed(3) : answer);
  afterEach(() => setLanguage('en'));

  it.each(lessonIds)('%s tells its answer from each slip, in both languages @full', async (id) => {
    const problem = await problems[id](algorithms);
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
    expect(judge(await problems[id](algorithms), answer).outcome).toBe('right');
  });
});
