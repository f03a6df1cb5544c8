import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../../messages';
import { judge } from './answers';

const { replies } = english.lessons;
const problem = (kind, answer, slip) => ({
  ...{ kind, answer, prompt: () => '', working: () => 'working' },
  ...(typeof answer === 'number' && { tolerance: 0.01 }),
  slips: [[slip, () => 'slip']],
});

describe('a number', () => {
  const [share, negative] = [problem('share', 0.625, 1.5), problem('number', -0.74, -3.7)];

  it.each(['0.625', '.63', '0,62', '５／８', '０．６２５', '0。625', '62.5%', '62,5 ％', '62.5', ' 63 '])(
    'may be typed as “%s”',
    (typed) => expect(judge(share, typed)).toEqual({ outcome: 'right', reply: 'working' }),
  );

  it.each(['-0.74', '−0.74', '－０．７４', '–0,74', '- 0.74', '-3.7/5'])('takes the minus of “%s”', (typed) =>
    expect(judge(negative, typed).outcome).toBe('right'),
  );

  it.each([
    [negative, '-3.7', 'slip'],
    [negative, '0.74', replies.sign],
    [negative, '-0.76', replies.close],
    [negative, '-74', replies.low],
    [share, '1.5', 'slip'],
    [share, '90', replies.high],
    [share, '30', replies.low],
    [share, '0.625%', replies.low],
    [share, '6250%', replies.high],
  ])('gets a reply that fits (%#)', (asked, typed, reply) =>
    expect(judge(asked, typed)).toEqual({ outcome: 'wrong', reply }),
  );

  it.each(['', 'half', '1/0', '0.6.2', '6 2', '<b>1</b>'])('is not read from “%s”', (typed) =>
    expect(judge(share, typed).outcome).toBe('unreadable'),
  );

  it('is right only within the tolerance', () => {
    fc.assert(
      fc.property(fc.integer({ min: -2000, max: 2000 }), (thousandths) => {
        fc.pre(Math.abs(thousandths + 740) !== 10);
        const { outcome } = judge(negative, (thousandths / 1000).toFixed(3));
        expect(outcome).toBe(Math.abs(thousandths + 740) < 10 ? 'right' : 'wrong');
      }),
      { seed: 1 },
    );
  });
});

describe('a sequence', () => {
  const [words, tags] = [problem('words', "I'm with you", 'with you'), problem('tags', 'O T X', 'O O X')];

  it.each([
    [words, '“i’m  with YOU.”'],
    [words, 'Im with you'],
    [words, "I 'm with you"],
    [tags, 'otx'],
    [tags, '0，Ｔ，Ｘ'],
  ])('ignores case, width and punctuation (%#)', (asked, typed) =>
    expect(judge(asked, typed).outcome).toBe('right'),
  );

  it('names the slip, the length or the first wrong place', () => {
    expect(['OOX', 'OT', 'OTT', '…'].map((typed) => judge(tags, typed).reply)).toEqual([
      'slip',
      replies.tags.length(2, 3),
      replies.tags.place(3),
      replies.tags.blank,
    ]);
  });
});
