import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { deleteKinds, putItem } from '../../state/library';
import { answerTo, changeSince, keptAnswers, worksheetsOf, writeAnswer } from './answers';
import stored from './fixtures/answers-v1.json';
import lecture from './fixtures/lecture-v2.json';

const [first, plain, last] = lecture.views;
const textsIn = (sent) => sent.views.map((view) => answerTo(keptAnswers.read(), sent, view)?.text);
vi.stubGlobal('navigator', {});
afterEach(() => deleteKinds(['answers']));

it('opens version 1 whole', () => {
  putItem({ kind: 'answers', name: 'Renamed', files: [], details: stored });
  expect(answerTo(keptAnswers.read(), lecture, first)).toEqual(stored.entries[0]);
});

it('keeps each answer with its question through any reordering, retitling and dropping of views', () => {
  // Two questions on one view, and one question on two views.
  const views = [first, { ...first, question: 'And next?' }, { ...last, question: first.question }, last];
  views.forEach((view, at) => writeAnswer({ ...lecture, views }, view, `answer ${at}`));
  fc.assert(
    fc.property(
      fc.shuffledSubarray([0, 1, 2, 3]),
      fc.constantFrom(lecture.title, 'Other'),
      (order, title) => {
        const sent = { title, views: order.map((at) => ({ ...views[at], title: 'New', minutes: 9 })) };
        expect(textsIn(sent)).toEqual(order.map((at) => `answer ${at}`));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

it('gives a new question on an answered view no answer', () => {
  writeAnswer(lecture, first, 'mine');
  const other = { ...first, question: 'And next?' };
  expect(textsIn({ ...lecture, views: [first, other] })).toEqual(['mine', undefined]);
  expect(textsIn({ title: 'Next week', views: [other] })).toEqual([undefined]);
});

it('offers an answer to a reworded question, says so, and never writes over it', () => {
  writeAnswer(lecture, first, 'mine');
  const reworded = { ...first, question: 'Which word, and why?' };
  const sent = { ...lecture, views: [last, plain, reworded] };
  expect(changeSince(answerTo(keptAnswers.read(), sent, reworded), reworded)).toContain(first.question);
  expect(worksheetsOf(keptAnswers.read(), [sent, lecture])).toMatchObject([
    { asked: [{ answer: undefined }, { answer: { text: 'mine' } }], dropped: [] },
  ]);
  writeAnswer(sent, reworded, '');
  expect(textsIn(sent)[2]).toBe('');
  expect(worksheetsOf(keptAnswers.read(), [sent])[0].dropped).toMatchObject([{ text: 'mine' }]);
  expect(worksheetsOf(keptAnswers.read(), [])).toMatchObject([{ asked: [], dropped: [{ text: 'mine' }] }]);
});
