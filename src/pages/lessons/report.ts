/** "Export my work": one page that needs nothing else. It is built as elements, so that typed text stays text. */
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { parseLink } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import type { LessonId, RouteId } from '../../state/links/lessons';
import { searchLink } from '../../state/links/search';
import { absolute } from '../../state/view';
import { viewsOf } from '../compare/errors/cases';
import {
  keptNotes,
  notesByModel,
  tallyOf,
  type ModelNotes,
  type Note,
  type NotedModel,
} from '../compare/errors/notes';
import {
  changeSince,
  keptAnswers,
  worksheetsOf,
  type Answer as WrittenAnswer,
  type Worksheet,
} from '../lecture/answers';
import type { View } from '../lecture/lecture-file';
import { lecturesAtHand } from '../lecture/shelf';
import { lessonIds } from './course';
import { lessonsOn, routeOf } from './navigate';
import style from './report.css?inline';
import { answersTo, outcomeOf, type Answer, type Work } from './work';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

type Child = Node | string;

function element(name: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

const when = (time: Date): string =>
  time.toLocaleString(document.documentElement.lang, { dateStyle: 'long', timeStyle: 'short' });

function facts(entries: [string, Child][]): HTMLElement {
  const rows = entries.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
  return element('dl', {}, ...rows);
}

const row = (cell: string, values: string[]): HTMLElement =>
  element('tr', {}, ...values.map((value) => element(cell, {}, value)));

const written = (text: string): HTMLElement => element('span', { class: 'written', dir: 'auto' }, text);

const link = (address: string, text: string): HTMLElement =>
  element('li', {}, element('a', { href: absolute(address) }, text));

function settingsOf(address: string): HTMLElement {
  const settings = [...parseLink(address).parameters].map(([name, value]) =>
    element('li', {}, element('code', {}, name), ' ', value),
  );
  return element('ul', {}, ...settings, link(address, messages.lessons.report.open));
}

/** As the list numbers it. The tour has no number, and nor has a lesson of the other route. */
function titleOf(id: LessonId, route: RouteId): string {
  const { course, report } = messages.lessons;
  const number = lessonsOn(route).indexOf(id);
  return number < 0
    ? report.otherRoute(course[id].title)
    : `${number ? `${number}. ` : ''}${course[id].title}`;
}

function summary(work: Work, lessons: LessonId[], route: RouteId): HTMLElement {
  const { report: text, status } = messages.lessons;
  const rows = lessons.map((id) => {
    const [answers, outcome] = [answersTo(work, id), outcomeOf(work, id)];
    const counts = [answers.length, sum(answers.map(({ count }) => count))].map((count) =>
      String(count || ''),
    );
    return row('td', [titleOf(id, route), outcome ? status[outcome] : text.unanswered, ...counts]);
  });
  return element('table', {}, row('th', [text.lesson, text.outcome, text.questions, text.tries]), ...rows);
}

/** New numbers are all in their prompt, so only the first question has a view and a figure. */
function answerBlock(answer: Answer & { set: number }, figure?: string): HTMLElement {
  const { report: text, status } = messages.lessons;
  const { set, prompt, reply, tries, outcome, address, time } = answer;
  const earlier: [string, Child][] = tries.length > 1 ? [[text.earlier, tries.slice(0, -1).join(' · ')]] : [];
  const view: [string, Child][] = set ? [] : [[text.settings, settingsOf(address)]];
  const picture = figure
    ? element('img', { alt: text.figure, src: `data:image/svg+xml,${encodeURIComponent(figure)}` })
    : element('p', {}, text.noFigure);
  return element(
    'article',
    { 'data-set': String(set) },
    element('h3', {}, text.set(set)),
    element('p', {}, prompt),
    facts([
      [text.answer, element('b', {}, tries.at(-1) ?? '')],
      [text.outcome, element('span', { class: outcome }, status[outcome])],
      [text.reply, reply],
      ...earlier,
      [text.time, when(new Date(time))],
      ...view,
    ]),
    set ? '' : picture,
  );
}

/** `remark` says how the answer stands to the question, where that has changed. */
function questionBlock(
  { title, question = '', address }: Pick<View, 'title' | 'question' | 'address'>,
  answer: WrittenAnswer | undefined,
  remark?: string,
): HTMLElement {
  const text = messages.lessons.report;
  const given: [string, Child][] = answer?.text
    ? [
        [text.answer, written(answer.text)],
        [text.time, when(new Date(answer.time))],
      ]
    : [[text.answer, element('i', {}, text.unanswered)]];
  return element(
    'article',
    { 'data-question': '' },
    element('h3', { dir: 'auto' }, title),
    element('p', {}, written(question)),
    remark ? element('p', {}, element('i', {}, remark)) : '',
    facts([...given, [text.settings, settingsOf(address)]]),
  );
}

function worksheet({ title, asked, dropped }: Worksheet): HTMLElement {
  const text = messages.lessons.report;
  return element(
    'section',
    { 'data-lecture': title },
    element('h2', {}, text.worksheet(title)),
    ...asked.map(({ view, answer }) => questionBlock(view, answer, changeSince(answer, view))),
    // With no question at all the lecture is gone, and nothing is known of what it asks.
    ...dropped.map((answer) => questionBlock(answer, answer, asked.length > 0 ? text.dropped : undefined)),
  );
}

function noteBlock(model: NotedModel, note: Note): HTMLElement {
  const { list, report: text, labels, causes, filters, columns } = messages.errors;
  const views = viewsOf(model, note);
  const links = views && [
    link(attentionLink.address(views.attention), list.attention),
    link(searchLink.address(views.search), list.search),
  ];
  const scores = `${columns.chrf} ${list.score(note.chrf)} · ${columns.bleu} ${list.score(note.bleu)}`;
  const entries: [string, Child][] = [
    [list.source, written(note.source)],
    [list.output, written(note.output)],
    [list.reference, written(note.reference)],
    [text.scores, scores],
    [filters.cause, causes.names[note.cause]],
    [text.labels, element('b', {}, note.labels.map((label) => labels.names[label]).join(' · ') || '–')],
    [text.note, written(note.text || '–')],
    [
      text.testSet,
      element('ul', {}, element('li', {}, list.setting(note.testSet, note.width)), ...(links ?? [])),
    ],
  ];
  return element(
    'article',
    { 'data-line': String(note.line) },
    element('h3', {}, list.sentence(note.line)),
    facts(entries),
  );
}

function errorAnalysis({ model, notes }: ModelNotes): HTMLElement {
  const { notes: text, labels, report } = messages.errors;
  const tally = tallyOf(notes).map(([label, count]) => row('td', [labels.names[label], String(count)]));
  return element(
    'section',
    { 'data-notes': model.id },
    element('h2', {}, text.heading(model.name)),
    element('table', {}, row('th', [report.labels, report.sentences]), ...tally),
    ...notes.map((note) => noteBlock(model, note)),
  );
}

/** `work` is that of the lessons. Answers to lectures and notes on errors come from the library. */
export function reportOf(work: Work): string {
  const text = messages.lessons.report;
  const name = work.name?.trim() ?? '';
  const route = routeOf();
  const answered = (id: LessonId): boolean => answersTo(work, id).length > 0;
  const lessons = [...new Set([...lessonsOn(route), ...lessonIds.filter(answered)])];
  const sections = lessons
    .filter(answered)
    .map((id) =>
      element(
        'section',
        { 'data-lesson': id },
        element('h2', {}, titleOf(id, route)),
        ...answersTo(work, id).map((answer) => answerBlock(answer, work[`${id}.figure`])),
      ),
    );
  const followed: [string, Child][] = sections.length
    ? [[text.route, messages.lessons.routes[route].title]]
    : [];
  const others = [
    ...worksheetsOf(keptAnswers.read(), lecturesAtHand()).map(worksheet),
    ...notesByModel(keptNotes.read()).map(errorAnalysis),
  ];
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('title', {}, name ? `${text.title} · ${name}` : text.title),
    element('style', {}, style),
  );
  const body = element(
    'body',
    {},
    element('h1', {}, text.title),
    facts([
      [text.name, element('span', { class: name ? 'name' : 'blank' }, name)],
      ...followed,
      [text.exported, when(new Date())],
    ]),
    sections.length > 0 ? summary(work, lessons, route) : '',
    ...sections,
    ...others,
  );
  return `<!doctype html>\n${element('html', { lang: document.documentElement.lang }, head, body).outerHTML}`;
}
